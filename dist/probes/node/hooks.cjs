/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	// The require scope
/******/ 	var __nccwpck_require__ = {};
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  install: () => (/* binding */ install)
});

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: ./build/js/record/clock.js
// Every recorder of a run stamps its lines from one clock. On Linux that is CLOCK_MONOTONIC, which never steps back.
// Elsewhere Node, Python and Perl do not agree on a monotonic clock, so it is CLOCK_REALTIME.
const clock_CLOCK_ID = process.platform === 'linux' ? 1 : 0;
// Taken now, because fake timers replace them later.
const monotonic = process.hrtime.bigint.bind(process.hrtime);
const sinceOrigin = performance.now.bind(performance);
const origin = performance.timeOrigin;
function now() {
    return clock_CLOCK_ID === 1 ? Number(monotonic() / 1000n) / 1e6 : (origin + sinceOrigin()) / 1000;
}
/** Returns how far the probes' clock has been set since, in seconds. Ours runs on, so their times no longer fit. */
function watchClock() {
    const drift = () => (clock_CLOCK_ID === 1 ? 0 : Date.now() / 1000 - now());
    const atStart = drift();
    return () => Math.abs(drift() - atStart);
}

;// CONCATENATED MODULE: ./build/js/record/journal-seal.js
// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.

// Taken now, because a suite may mock `fs` later.
const truncate = external_node_fs_namespaceObject.truncateSync;
function journal_seal_sealOf(journalPath) {
    return `${journalPath}.intact`;
}
/** Throws on a disk that is full already. */
function makeSeal(journalPath) {
    writeFileSync(journal_seal_sealOf(journalPath), '1');
    chmodSync(journal_seal_sealOf(journalPath), 0o622);
}
function breakSeal(journalPath) {
    try {
        truncate(journal_seal_sealOf(journalPath));
    }
    catch {
        // The run is over, or its folder is gone, which counts as broken.
    }
}
function isSealed(journalPath) {
    try {
        return statSync(journal_seal_sealOf(journalPath)).size > 0;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/js/record/hook-settings.js
// What the hooks in Python and Node need to know. It lies in a file beside them, since `env -i` drops variables.



/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
const TAG_HEADER = 'X-Docker-Test-Profile';
const OWN_REQUEST = 'profiler';
const WATCHER_SOCKET = 'watcher.sock';
const TEST_MARKERS = 'testing';
function hookSettings(workspace, relaySocket) {
    mkdirSync(workspace.path(TEST_MARKERS), { recursive: true });
    const settings = {
        journal: workspace.journal,
        journal_seal: sealOf(workspace.journal),
        clock_id: CLOCK_ID,
        watcher_socket: workspace.path(WATCHER_SOCKET),
        relay_socket: relaySocket ?? '',
        test_markers: workspace.path(TEST_MARKERS),
    };
    return JSON.stringify(settings);
}

;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = require("node:async_hooks");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: ./build/js/record/probes/node/call-site.js
// Finds the line of the user's code behind a sleep, a spawn or a request.

const FRAMES = 60;
const FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/)?\/.*?|node:.*?):(\d+):\d+\)?$/;
const OURS = /\/docker-test-profile-\w+\/node\/hooks\.cjs$/;
const RUNNER = /^node:|\/node_modules\/(?:@?vitest|vite|vite-node|tinypool|@?jest[\w-]*|npm|corepack)\//;
const INSTALLED = /.*\/node_modules\//;
/** From the stack as text, since that is where runners apply their source maps. */
function call_site_frames() {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = FRAMES;
    try {
        return (new Error().stack ?? '').split('\n').flatMap((text) => {
            const [, address, line = ''] = FRAME.exec(text) ?? [];
            if (address === undefined)
                return [];
            const file = address.startsWith('file:') ? (0,external_node_url_namespaceObject.fileURLToPath)(address) : address;
            return OURS.test(file) ? [] : { file, place: `${file}:${line}` };
        });
    }
    finally {
        Error.stackTraceLimit = limit;
    }
}
function callSite() {
    const stack = call_site_frames();
    const outside = stack.filter(({ file }) => !RUNNER.test(file));
    const own = outside.filter(({ file }) => !INSTALLED.test(file));
    return {
        caller: own[0]?.place,
        origin: own.at(-1)?.place,
        byRunner: stack[0] !== outside[0] || stack.length === 0,
        library: outside[0]?.place.replace(INSTALLED, ''),
    };
}

;// CONCATENATED MODULE: external "node:worker_threads"
const external_node_worker_threads_namespaceObject = require("node:worker_threads");
;// CONCATENATED MODULE: ./build/js/record/journal-writer.js


// Taken now, because a suite may mock `fs` later.
const [journal_writer_open, write, journal_writer_close] = [external_node_fs_namespaceObject.openSync, external_node_fs_namespaceObject.writeSync, external_node_fs_namespaceObject.closeSync];
function isWrittenWhole(journalPath, line) {
    try {
        const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
        const descriptor = journal_writer_open(journalPath, external_node_fs_namespaceObject.constants.O_WRONLY | external_node_fs_namespaceObject.constants.O_APPEND);
        try {
            return write(descriptor, bytes) === bytes.length;
        }
        finally {
            journal_writer_close(descriptor);
        }
    }
    catch {
        return false;
    }
}
/**
 * Appends with one write, so lines of different processes never mix. The newline in front keeps a torn line from
 * taking this one with it. It never throws and never creates the file.
 */
function appendLine(journalPath, line) {
    if (!isWrittenWhole(journalPath, line))
        breakSeal(journalPath);
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/journal.js
// This process's lines of the journal. It says nothing until it has something to record.




const MAX_ANCESTORS = 64;
/** A fault of the recorder costs a record and never a test. */
function harmless(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
function ancestors() {
    const chain = [process.pid];
    for (let pid = process.ppid; pid > 1 && chain.length < MAX_ANCESTORS;) {
        chain.push(pid);
        pid = Number(harmless(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/stat`, 'latin1')
            .replace(/.*\) \S /s, '')
            .split(' ')[0]));
    }
    return chain;
}
class Journal {
    settings;
    /** A runner that cannot tell us when its hooks start is asked just before each call or sleep. */
    beforeActivity;
    runsTests = false;
    startedAt = now();
    name = `node${process.pid}.${external_node_worker_threads_namespaceObject.threadId}-${Math.floor(this.startedAt * 1000)}`;
    introduced = false;
    serial = 0;
    constructor(settings) {
        this.settings = settings;
    }
    get proc() {
        if (!this.introduced) {
            this.introduced = true;
            this.append({ k: 'process', proc: this.name, t: this.startedAt, runner: 'node', ancestors: ancestors() });
            process.once('exit', () => this.end(`${this.name}:`));
        }
        return this.name;
    }
    newId() {
        return `${this.proc}:${++this.serial}`;
    }
    open(fields) {
        if (!this.runsTests) {
            // Tells the `env` shim that what runs below this process is a test's own business.
            harmless(() => (0,external_node_fs_namespaceObject.writeFileSync)(`${this.settings.test_markers}/${process.pid}`, ''));
            this.runsTests = true;
        }
        const id = this.newId();
        this.append({ k: 'open', id, t: now(), proc: this.proc, ...fields });
        return id;
    }
    /** The time of an activity that is about to start. */
    activityTime() {
        harmless(() => this.beforeActivity?.());
        return now();
    }
    activity(t, line) {
        const id = this.newId();
        this.append({ ...line, id, t, proc: this.proc });
        return id;
    }
    end(id, fields = {}) {
        if (id !== undefined)
            this.append({ k: 'end', id, t: now(), ...fields });
    }
    append(line) {
        appendLine(this.settings.journal, line);
    }
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/wrap.js
/** Through a proxy, so that the function keeps its name, its length and its `util.promisify` form. */
function wrap(owner, name, around) {
    owner[name] = new Proxy(owner[name], {
        apply: (real, self, args) => around((changed = args) => Reflect.apply(real, self, changed), args, self),
    });
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/modules.js
// Sees CommonJS modules as Node loads them.



/**
 * Not through `Module._load`: a frame of ours between a package and its `require` makes Node print the deprecation
 * warnings that it keeps quiet for packages.
 */
function afterLoading(path, visit) {
    wrap(external_node_module_namespaceObject.prototype, 'load', (callThrough, [file], module) => {
        const result = callThrough();
        if (typeof file === 'string' && path.test(file))
            harmless(() => visit(module));
        return result;
    });
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/sdk-sites.js
// dockerode and Testcontainers send a request after the stack that asked for it is gone. This takes the call site
// where they let go of the stack, and carries it to the request.





const LAST_STOPS = [
    { name: 'docker-modem', file: /\/docker-modem\/lib\/modem\.js$/, methods: ['dial'] },
    { name: 'dockerode', file: /\/dockerode\/lib\/docker\.js$/, methods: ['run', 'buildImage'] },
    // Testcontainers stops a container, and looks for an image, under a lock.
    { name: 'async-lock', file: /\/async-lock\/lib\/index\.js$/, methods: ['acquire'] },
];
const carried = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
const followed = new WeakSet();
function siteOrCarried() {
    const site = callSite();
    const earlier = site.caller === undefined ? carried.getStore() : undefined;
    return earlier ? { ...site, caller: earlier.caller, origin: earlier.origin } : site;
}
function carryThrough(exports, methods) {
    const { prototype } = exports;
    if (followed.has(prototype))
        return;
    followed.add(prototype);
    for (const method of methods) {
        wrap(prototype, method, (callThrough) => carried.run(harmless(siteOrCarried), callThrough));
    }
}
function carrySdkSites() {
    for (const { file, methods } of LAST_STOPS)
        afterLoading(file, ({ exports }) => carryThrough(exports, methods));
}
function carrySdkSitesInJest(runtime) {
    wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
        const exports = callThrough();
        const stop = LAST_STOPS.find(({ name }) => name === wanted);
        if (stop)
            harmless(() => carryThrough(exports, stop.methods));
        return exports;
    });
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/api-tags.js





function tagApiRequests(journal) {
    const { relay_socket } = journal.settings;
    if (!relay_socket)
        return;
    // Not imported above: it takes milliseconds to load, in every Node process.
    const http = (0,external_node_module_namespaceObject.createRequire)(process.execPath)('node:http');
    wrap(http, 'request', (callThrough) => {
        const request = callThrough();
        harmless(() => {
            if (request.socketPath !== relay_socket)
                return;
            journal.activityTime();
            const { caller, origin } = siteOrCarried();
            request.setHeader(TAG_HEADER, encodeURIComponent(JSON.stringify({ proc: journal.proc, caller, origin })));
        });
        return request;
    });
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
    carrySdkSites();
}

;// CONCATENATED MODULE: external "node:timers"
const external_node_timers_namespaceObject = require("node:timers");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: ./build/js/record/probes/node/sleeps.js
// Records `timers/promises` and `new Promise((resolve) => setTimeout(resolve, ms))`. Fake timers never reach these.






const NATIVE = 'function () { [native code] }';
const ONLY_RESOLVES = /^(?:\(\)\s*=>|function\s*\(\))\s*\{?\s*(?:return )?_?(?:r|res|resolve|done|ok)\([\w ]*\);?\s*\}?$/;
/** A promise's own `resolve` is native and has no name. So is `reject`, which a guard hands an error. */
function resolvesPromise(callback, value) {
    if (typeof callback !== 'function' || callback.name !== '')
        return false;
    const source = Function.prototype.toString.call(callback);
    if (source !== NATIVE)
        return source.length < 80 && ONLY_RESOLVES.test(source);
    return Object.prototype.toString.call(value) !== '[object Error]';
}
/** The sleeps that the running code has started since it last waited. */
let justStarted = [];
/** A sleep that goes into a race is a timeout guard. A vm context has a `Promise` of its own. */
function ignoreRacedSleeps(promise) {
    wrap(promise, 'race', (callThrough) => {
        for (const callOff of justStarted.splice(0))
            callOff();
        return callThrough();
    });
}
function recordSleeps(journal) {
    const settled = Promise.resolve();
    const start = (delay) => {
        if (!(Number(delay) >= 1))
            return undefined;
        const { caller, origin, byRunner, library } = siteOrCarried();
        if (byRunner || (caller === undefined && !journal.runsTests))
            return undefined;
        const id = journal.activity(journal.activityTime(), { k: 'sleep', caller: caller ?? library, origin });
        justStarted.push(() => journal.end(id, { unawaited: true }));
        void settled.then(() => (justStarted = []));
        return id;
    };
    wrap(external_node_timers_namespaceObject, 'setTimeout', (callThrough, [callback, delay, ...values]) => {
        const id = harmless(() => (resolvesPromise(callback, values[0]) ? start(delay) : undefined));
        if (id === undefined)
            return callThrough();
        const wake = (...args) => {
            journal.end(id);
            return callback(...args);
        };
        return callThrough([wake, delay, ...values]);
    });
    globalThis.setTimeout = external_node_timers_namespaceObject.setTimeout;
    const aroundPromised = (callThrough, [delay]) => {
        const id = harmless(() => start(delay));
        const promise = callThrough();
        if (id === undefined)
            return promise;
        return promise.then((value) => {
            journal.end(id);
            return value;
        }, (error) => {
            journal.end(id, { unawaited: true });
            throw error;
        });
    };
    wrap(promises_namespaceObject, 'setTimeout', aroundPromised);
    wrap(Object.getPrototypeOf(promises_namespaceObject.scheduler), 'wait', aroundPromised);
    ignoreRacedSleeps(Promise);
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/spans.js
class Attempt {
    journal;
    id;
    span;
    constructor(journal, test) {
        this.journal = journal;
        this.id = journal.newId();
        this.span = journal.open({ kind: 'test', phase: 'call', attempt: this.id, ...test });
    }
    finish(outcome) {
        this.journal.end(this.span);
        this.journal.end(this.id, { outcome });
    }
}
/** A hook that runs for one test is that test's fixture. Any other is shared, under the name of its suite. */
function openHook(journal, type, file, suite) {
    const phase = type.startsWith('before') ? 'setup' : 'teardown';
    if (!suite)
        return journal.open({ kind: 'fixture', scope: 'function', name: type, phase });
    return journal.open({ kind: 'fixture', scope: 'suite', name: titleOf([...suite, type]), phase, file });
}
function openFile(journal, file) {
    return journal.open({ kind: 'file', name: '', file });
}
function titleOf(names) {
    return names.join(' > ');
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/jest.js
// Follows jest through `handleTestEvent`, which jest-circus calls on any test environment that has it.





const CIRCUS_RUNNER = /jest-circus\/(?:build\/)?runner\.js$/;
function namesOf(node) {
    return node?.parent ? [...namesOf(node.parent), node.name] : [];
}
function eventHandler(journal, file) {
    const attempts = new Map();
    const hooks = new Map();
    return ({ name, test, hook }) => {
        if (name === 'hook_start' && hook) {
            const id = openHook(journal, hook.type, file, hook.type.endsWith('All') ? namesOf(hook.parent) : undefined);
            hooks.set(hook, [...(hooks.get(hook) ?? []), id]);
        }
        else if (name === 'hook_success' || name === 'hook_failure')
            journal.end(hooks.get(hook)?.shift());
        else if (test && name === 'test_start')
            attempts.set(test, new Attempt(journal, { name: titleOf(namesOf(test)), file }));
        else if (test && name === 'test_done')
            attempts.get(test)?.finish(test.errors?.length ? 'failed' : 'passed');
        else if (test && (name === 'test_skip' || name === 'test_todo'))
            attempts.get(test)?.finish('skipped');
    };
}
function observed(runner, journal) {
    return async (...args) => {
        const [, , environment, runtime, file] = args;
        if (journal.settings.relay_socket)
            harmless(() => carrySdkSitesInJest(runtime));
        const span = harmless(() => {
            const onEvent = eventHandler(journal, file);
            const theirs = environment.handleTestEvent?.bind(environment);
            environment.handleTestEvent = (event, state) => {
                harmless(() => onEvent(event));
                return theirs?.(event, state);
            };
            ignoreRacedSleeps(environment.global.Promise);
            return openFile(journal, file);
        });
        try {
            return await runner(...args);
        }
        finally {
            journal.end(span);
        }
    };
}
function followJest(journal) {
    afterLoading(CIRCUS_RUNNER, (module) => {
        const runner = module.exports.default;
        if (typeof module.exports === 'function')
            module.exports = observed(module.exports, journal);
        else if (typeof runner === 'function') {
            module.exports = { __esModule: true, default: observed(runner, journal) };
        }
    });
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/node-test.js
// Follows node:test through its `Test` class, which is internal: where it differs, calls go to the file.




function node_test_namesOf(test) {
    return test?.parent ? [...node_test_namesOf(test.parent), test.name] : [];
}
function outcomeOf(test) {
    if (test.skipped || test.isTodo)
        return 'skipped';
    return test.passed && test.subtests.every((subtest) => outcomeOf(subtest) !== 'failed') ? 'passed' : 'failed';
}
class Follower {
    journal;
    file;
    attempts = new Map();
    /** A test is started while its suite's `before` still runs, and waits for it. Its time starts afterwards. */
    waiting = new Set();
    sharedHooks = 0;
    constructor(journal, file) {
        this.journal = journal;
        this.file = file;
    }
    /** Returns what to do when the run's promise settles. */
    onRun(test) {
        if (test.hookType !== undefined)
            return this.onHook(test, test.hookType);
        if (test.constructor.name !== 'Test' || !test.parent)
            return undefined;
        if (this.sharedHooks > 0)
            this.waiting.add(test);
        else
            this.start(test);
        return undefined;
    }
    onEnd(test) {
        if (this.waiting.delete(test))
            this.start(test);
        this.attempts.get(test)?.finish(outcomeOf(test));
        this.attempts.delete(test);
    }
    start(test) {
        const { file, line } = test.loc ?? {};
        let outer = test.parent;
        while (outer && !this.attempts.has(outer))
            outer = outer.parent;
        const attempt = new Attempt(this.journal, {
            name: titleOf(node_test_namesOf(test)),
            file: this.file ?? file,
            location: file && line ? `${file}:${line}` : undefined,
            parent: outer ? this.attempts.get(outer)?.id : undefined,
        });
        this.attempts.set(test, attempt);
    }
    onHook(hook, type) {
        const context = hook.getRunArgs()?.ctx?.name;
        const isShared = !type.endsWith('Each') && ![...this.attempts.keys()].some(({ name }) => name === context);
        const id = openHook(this.journal, type, this.file, isShared ? node_test_namesOf(hook.parentTest) : undefined);
        if (isShared)
            this.sharedHooks++;
        return () => {
            this.journal.end(id);
            if (!isShared || --this.sharedHooks > 0)
                return;
            for (const test of this.waiting)
                this.start(test);
            this.waiting.clear();
        };
    }
}
function follow(prototype, follower) {
    wrap(prototype, 'run', (callThrough, _, test) => {
        const afterwards = harmless(() => follower.onRun(test));
        const running = callThrough();
        if (afterwards)
            harmless(() => void running.then(afterwards, afterwards));
        return running;
    });
    // Before, since it starts the next test.
    wrap(prototype, 'postRun', (callThrough, _, test) => {
        harmless(() => follower.onEnd(test));
        return callThrough();
    });
}
function followNodeTest(journal) {
    const script = process.argv[1] ?? '';
    const runsOthers = process.execArgv.includes('--test') && !process.env.NODE_TEST_CONTEXT;
    const looksLikeTests = /test|spec/.test(script) && !script.includes('/node_modules/');
    // An async hook slows every promise, so it is on only where tests are likely, and only until the first.
    if (!process.env.NODE_TEST_CONTEXT && !runsOthers && !looksLikeTests)
        return;
    const hook = (0,external_node_async_hooks_namespaceObject.createHook)({
        init(_id, type, _trigger, resource) {
            if (type !== 'Test')
                return;
            hook.disable();
            harmless(() => {
                if (resource.constructor.name !== 'Test')
                    return;
                const file = runsOthers ? undefined : script;
                if (file)
                    openFile(journal, file);
                follow(Object.getPrototypeOf(resource), new Follower(journal, file));
            });
        },
    }).enable();
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./build/js/record/probes/node/spawns.js
// Notes where each child process was started. The shim's records are joined to these by pid.






function codeOf({ status, signal }) {
    return signal ? -external_node_os_namespaceObject.constants.signals[signal] : (status ?? undefined);
}
function argvOfBlocking(name, [file, ...rest]) {
    const words = [file, ...(Array.isArray(rest[0]) ? rest[0] : [])].map(String);
    const usesShell = name === 'execSync' || rest.some((options) => options?.shell);
    return usesShell ? ['sh', '-c', words.join(' ')] : words;
}
function recordSpawns(journal) {
    const write = (t, pid, argv, cwd) => {
        const { caller, origin } = callSite();
        // Only a command that mentions docker is written down: it may be one that passes the shim by.
        const docker = argv.some((word) => word.includes('docker')) && { argv, cwd };
        return journal.activity(t, { k: 'spawn', pid, caller, origin, ...docker });
    };
    // `spawn`, `exec`, `execFile` and `fork` all end up here.
    wrap(external_node_child_process_namespaceObject.ChildProcess.prototype, 'spawn', (callThrough, [options], self) => {
        const t = journal.activityTime();
        const result = callThrough();
        harmless(() => {
            const child = self;
            if (child.pid === undefined)
                return;
            const { cwd } = options;
            const id = write(t, child.pid, child.spawnargs, typeof cwd === 'string' ? cwd : undefined);
            child.once('exit', (status, signal) => journal.end(id, { code: codeOf({ status, signal }) }));
        });
        return result;
    });
    for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
        wrap(external_node_child_process_namespaceObject, name, (callThrough, args) => {
            const id = harmless(() => write(journal.activityTime(), undefined, argvOfBlocking(name, args)));
            let ending = { status: 0 };
            try {
                const result = callThrough();
                if (name === 'spawnSync')
                    ending = result;
                return result;
            }
            catch (error) {
                ending = error;
                throw error;
            }
            finally {
                harmless(() => journal.end(id, { code: codeOf(ending), unawaited: ending.pid === 0 || undefined }));
            }
        });
    }
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/vitest.js
// Follows vitest through `__vitest_worker__.current`, which is internal. Under `test.concurrent` it names only the
// test that started last, so every test that has started is kept until it has a result.



const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };
function vitest_namesOf(task) {
    return task && task.filepath === undefined ? [...vitest_namesOf(task.suite), task.name] : [];
}
class vitest_Follower {
    journal;
    running = new Map();
    known = new WeakSet();
    file;
    hook;
    constructor(journal) {
        this.journal = journal;
    }
    onCurrent(state) {
        this.closeHook();
        for (const [test, { attempt }] of this.running) {
            const { state: result = '', duration } = test.result ?? {};
            if (duration === undefined && state.current)
                continue;
            attempt.finish(OUTCOMES[result]);
            this.running.delete(test);
        }
        const path = state.current && (state.current.filepath ?? this.file?.path ?? state.filepath);
        if (path !== this.file?.path) {
            this.journal.end(this.file?.span);
            this.file = path === undefined ? undefined : { path, span: openFile(this.journal, path) };
        }
        if (state.current?.filepath !== undefined)
            this.noteSkipped(state.current);
        if (state.current?.type === 'test' && !this.running.has(state.current))
            this.start(state.current);
    }
    /** Hooks and retries show only in a task's result, so their spans start with their first call or sleep. */
    onActivity({ current }) {
        for (const [test, { attempt, retries }] of this.running) {
            if ((test.result?.retryCount ?? 0) === retries)
                continue;
            this.closeHook();
            attempt.finish('failed');
            this.start(test);
        }
        const hooks = Object.entries(current?.result?.hooks ?? {});
        // A hook that threw stays at "run", so the later one counts.
        const type = hooks.findLast(([, state]) => state === 'run')?.[0];
        if (this.hook?.task === current && this.hook?.type === type)
            return;
        this.closeHook();
        if (!current || type === undefined)
            return;
        const suite = current.type === 'test' ? undefined : vitest_namesOf(current);
        this.hook = { task: current, type, span: openHook(this.journal, type, this.file?.path, suite) };
    }
    /** A test that is marked as skipped never becomes the current one. */
    noteSkipped(task) {
        for (const child of task.tasks ?? [])
            this.noteSkipped(child);
        if (task.type !== 'test' || (task.mode !== 'skip' && task.mode !== 'todo') || this.known.has(task))
            return;
        this.attemptAt(task).finish('skipped');
    }
    attemptAt(test) {
        this.known.add(test);
        return new Attempt(this.journal, { name: titleOf(vitest_namesOf(test)), file: this.file?.path });
    }
    start(test) {
        this.running.set(test, { attempt: this.attemptAt(test), retries: test.result?.retryCount ?? 0 });
    }
    closeHook() {
        this.journal.end(this.hook?.span);
        this.hook = undefined;
    }
}
function followVitest(journal) {
    if (!process.env.VITEST)
        return;
    const follower = new vitest_Follower(journal);
    const define = Object.defineProperty;
    const followed = new WeakSet();
    const follow = (state) => {
        if (followed.has(state))
            return;
        followed.add(state);
        let { current } = state;
        define(state, 'current', {
            configurable: true,
            enumerable: true,
            get: () => current,
            set(task) {
                current = task;
                harmless(() => follower.onCurrent(state));
            },
        });
        journal.beforeActivity = () => follower.onActivity(state);
    };
    // vitest defines the state, and does not assign it, so a setter would never be called.
    wrap(Object, 'defineProperty', (callThrough, [, name, descriptor]) => {
        if (name === '__vitest_worker__')
            harmless(() => follow(descriptor.value));
        return callThrough();
    });
}

;// CONCATENATED MODULE: ./build/js/record/probes/node/index.js







function install(settings) {
    const journal = new Journal(settings);
    for (const hook of [recordSpawns, recordSleeps, tagApiRequests, followNodeTest, followJest, followVitest]) {
        harmless(() => hook(journal));
    }
}

module.exports = __webpack_exports__;
/******/ })()
;