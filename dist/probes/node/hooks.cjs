/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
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

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
var external_node_fs_namespaceObject_0 = /*#__PURE__*/__nccwpck_require__.t(external_node_fs_namespaceObject, 2);
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: ./build/js/model/errors.js
/** The result of `work`, or undefined if it throws. It is for work that may fail for reasons that need no telling. */
function ignoreErrors(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/originals.js
// Node's own functions, taken before a suite can mock them. Code that runs inside the suite uses no others, since a
// call to a mock would use up a test's stubs or spoil its count. Those that call others through `fs`, as `readFileSync`
// does, are left out.



const { accessSync, closeSync, constants, openSync, statSync, writeSync } = external_node_fs_namespaceObject_0;
const { readSync } = external_node_fs_namespaceObject_0;
const toPath = external_node_url_namespaceObject.fileURLToPath;
const { stringify } = JSON;
const byteLength = Buffer.byteLength.bind(Buffer);
const allocate = Buffer.allocUnsafeSlow.bind(Buffer);
const START_BYTES = 4096;
function canAccess(path) {
    return ignoreErrors(() => statSync(path, { throwIfNoEntry: false })) !== undefined;
}
/** The start of a file, or nothing if it cannot be read. */
function readStart(path) {
    const descriptor = ignoreErrors(() => openSync(path, 'r'));
    if (descriptor === undefined)
        return '';
    const buffer = allocate(START_BYTES);
    const length = ignoreErrors(() => readSync(descriptor, buffer, 0, START_BYTES, null));
    closeSync(descriptor);
    return buffer.toString('utf8', 0, length ?? 0);
}

;// CONCATENATED MODULE: ./build/js/probes/node/call-site.js
// Finds the line of the user's code behind a sleep, a spawn or a request.

const FRAMES = 60;
const FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/)?\/.*?|node:.*?):(\d+):\d+\)?$/;
const OURS = /\/node_modules\/docker-test-profile\/hooks\.cjs$/;
const EXEC_FILE = /\bexecFile\b.* \(node:child_process:/;
const LAUNCHERS = 'npm|corepack';
const INSTALLED = /.*\/node_modules\//;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
let runner = /^node:/;
/** `packages` is a pattern for the names of the packages that test runners are made of. */
function learnRunnerPackages(packages) {
    runner = new RegExp(`^node:|/node_modules/(?:${packages}|${LAUNCHERS})/`);
}
/** The runner's way to format a stack. A test may put its own in place, which is not ours to call. */
let formatter;
/** This is called as a test or a hook begins. */
function noteStackFormatter() {
    formatter = { prepare: Reflect.get(Error, 'prepareStackTrace') };
}
function readStack() {
    const current = Reflect.get(Error, 'prepareStackTrace');
    if (formatter === undefined || formatter.prepare === current)
        return new Error().stack ?? '';
    Reflect.set(Error, 'prepareStackTrace', formatter.prepare);
    try {
        return new Error().stack ?? '';
    }
    finally {
        Reflect.set(Error, 'prepareStackTrace', current);
    }
}
/** From the stack as text, since that is where runners apply their source maps. */
function call_site_frames() {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = FRAMES;
    try {
        return readStack()
            .split('\n')
            .flatMap((text) => {
            const [, address, line = ''] = FRAME.exec(text) ?? [];
            if (address === undefined)
                return [];
            const file = address.startsWith('file:') ? toPath(address) : address;
            return OURS.test(file) ? [] : { file, place: `${file}:${line}`, text };
        });
    }
    finally {
        Error.stackTraceLimit = limit;
    }
}
function callSite() {
    const stack = call_site_frames();
    const outside = stack.filter(({ file }) => !runner.test(file));
    const own = outside.filter(({ file }) => !INSTALLED.test(file));
    const called = outside.at(own[0] ? outside.indexOf(own[0]) - 1 : -1);
    return {
        caller: own[0]?.place,
        origin: own.at(-1)?.place,
        byRunner: stack[0] !== outside[0] || stack.length === 0,
        library: outside[0]?.place.replace(INSTALLED, ''),
        package: outside[0] === own[0] ? undefined : called?.file.replace(INSTALLED, '').match(PACKAGE_NAME)?.[0],
        inExecFile: stack.some(({ text }) => EXEC_FILE.test(text)),
    };
}

;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = require("node:async_hooks");
;// CONCATENATED MODULE: ./build/js/probes/shared/clock.js
// Every recorder of a run stamps its lines from one clock. On Linux that is CLOCK_MONOTONIC, which never steps back.
// Elsewhere Node, Python and Perl do not agree on a monotonic clock, so it is CLOCK_REALTIME.
const CLOCK_ID = process.platform === 'linux' ? 1 : 0;
// Taken now, because fake timers replace them later.
const monotonic = process.hrtime.bigint.bind(process.hrtime);
// Linux does without, since the first use of `performance` slows the start of a hooked process.
const wall = CLOCK_ID === 1 ? undefined : { sinceOrigin: performance.now.bind(performance), origin: performance.timeOrigin };
function now() {
    return wall ? (wall.origin + wall.sinceOrigin()) / 1000 : Number(monotonic() / 1000n) / 1e6;
}
/** Returns how far the probes' clock has been set since, in seconds. Ours runs on, so their times no longer fit. */
function watchClock() {
    const drift = () => (CLOCK_ID === 1 ? 0 : Date.now() / 1000 - now());
    const atStart = drift();
    return () => Math.abs(drift() - atStart);
}

;// CONCATENATED MODULE: ./build/js/probes/shared/journal-writer.js


/**
 * A recorder that cannot write the journal empties this file of one byte. That takes no room on the disk, passes any
 * `ulimit -f`, and is open to a suite that has switched user.
 */
function lossMarkerPath(journalPath) {
    return `${journalPath}.intact`;
}
/** It fails if the run is over or its folder is gone, and that counts as a loss too. */
function markLoss(journalPath) {
    ignoreErrors(() => closeSync(openSync(lossMarkerPath(journalPath), constants.O_WRONLY | constants.O_TRUNC)));
}
function openJournal(journalPath) {
    return openSync(journalPath, constants.O_WRONLY | constants.O_APPEND);
}
/**
 * Appends with one write, so lines of different processes never mix, and says whether it could. The newline in front
 * keeps a torn line from taking this one with it.
 */
function writeLines(descriptor, lines) {
    const text = `\n${lines.map((line) => stringify(line)).join('\n')}\n`;
    return ignoreErrors(() => writeSync(descriptor, text)) === byteLength(text);
}
/** It never throws, never creates the file, and leaves no descriptor open for the suite to find. */
function appendLines(journalPath, lines) {
    const descriptor = ignoreErrors(() => openJournal(journalPath));
    if (descriptor === undefined || !ignoreErrors(() => writeLines(descriptor, lines)))
        markLoss(journalPath);
    if (descriptor !== undefined)
        ignoreErrors(() => closeSync(descriptor));
}

;// CONCATENATED MODULE: ./build/js/probes/shared/process-status.js
// Reads the text of /proc/PID/stat.
/** The fields after the program's name, counted from the state. */
const OWN_TIMES = 11;
const CHILDREN_TIMES = 13;
const START_TIME = 19;
const IGNORED_SIGNALS = 30;
const SIGINT_BIT = 2;
/** The result is undefined for the empty text of a process that is gone. */
function parseProcessStatus(text) {
    // The name is in parentheses, and may itself hold those and spaces.
    const nameEnd = text.lastIndexOf(')');
    if (nameEnd < 0)
        return undefined;
    const fields = text.slice(nameEnd + 2).split(' ', IGNORED_SIGNALS + 1);
    const addTimes = (first) => Number(fields[first]) + Number(fields[first + 1]);
    return {
        program: text.slice(text.indexOf('(') + 1, nameEnd),
        state: fields[0] ?? '',
        parent: Number(fields[1]),
        group: Number(fields[2]),
        cpuTicks: addTimes(OWN_TIMES) + addTimes(CHILDREN_TIMES),
        ownTicks: addTimes(OWN_TIMES),
        ignoresInterrupt: (Number(fields[IGNORED_SIGNALS]) & SIGINT_BIT) !== 0,
        startTicks: Number(fields[START_TIME]),
    };
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: ./build/js/probes/node/wrap.js
// Puts our code around the functions of Node, of test runners and of SDKs.

const followed = new WeakSet();
/** Through a proxy, so that the function keeps its name, its length and its `util.promisify` form. */
function makeWrapper(real, around) {
    return new Proxy(real, {
        apply: (target, self, args) => around((changed = args) => Reflect.apply(target, self, changed), args, self),
    });
}
function wrap(owner, name, around) {
    const functions = owner;
    functions[name] = makeWrapper(functions[name], around);
}
/** Tells `listener` of each call before that is made. Its errors are ignored. */
function observe(owner, name, listener) {
    wrap(owner, name, (callThrough, args, self) => {
        ignoreErrors(() => listener(args, self));
        return callThrough();
    });
}
/** A runner may hand out one object many times, and it must be wrapped only once. */
function isFirstSight(target) {
    const isNew = !followed.has(target);
    followed.add(target);
    return isNew;
}
/** Tells `listener` of a property's value, and of each later one. Until it has a value, no list of keys shows it. */
function watchProperty(owner, name, listener) {
    let value;
    const set = (next) => {
        const isNew = next !== value;
        if (value === undefined)
            Reflect.defineProperty(owner, name, { enumerable: true });
        value = next;
        if (isNew && next)
            ignoreErrors(() => listener(next));
    };
    const present = Reflect.getOwnPropertyDescriptor(owner, name);
    if (present && !('value' in present))
        return;
    Reflect.defineProperty(owner, name, { configurable: true, get: () => value, set });
    if (present)
        set(present.value);
}

;// CONCATENATED MODULE: ./build/js/probes/node/modules.js
// Sees modules as Node loads them, so that each part of the hook costs only the processes that need it.



// Taken now, because a suite may mock its modules later.
const { _load: loadBuiltin } = external_node_module_namespaceObject;
const { moduleLoadList } = process;
const fileVisitors = [];
const builtinVisitors = [];
function watchModules() {
    // Not through `Module._load`: a frame of ours between a package and its `require` makes Node print the deprecation
    // warnings that it keeps quiet for packages.
    wrap(external_node_module_namespaceObject.prototype, 'load', (callThrough, [file], module) => {
        const result = callThrough();
        for (const [path, visit] of fileVisitors)
            if (path.test(String(file)))
                ignoreErrors(() => visit(module));
        return result;
    });
    // No public API tells when a built-in module loads. `module.registerHooks` is missing from Node 20, and to load all
    // five that we change at the start would slow each Node process of the suite, though few of them use any.
    // Node adds a built-in module to this list before `require` or `import` hands it out. It does so with a `push` that
    // cannot be replaced, but setting a new element asks the list's prototype first.
    const set = (target, key, added, list) => {
        const isSet = Reflect.set(target, key, added, list);
        for (const [entry, visit] of builtinVisitors)
            if (entry === added)
                ignoreErrors(visit);
        return isSet;
    };
    Object.setPrototypeOf(moduleLoadList, new Proxy(Array.prototype, { set }));
}
/** Visits each CommonJS module whose path matches, once it has run. */
function afterLoading(path, visit) {
    fileVisitors.push([path, visit]);
}
/** Calls `visit` once a built-in module has loaded, and before the suite's code gets it. */
function afterLoadingBuiltin(name, visit) {
    const entry = `NativeModule ${name}`;
    if (moduleLoadList.includes(entry))
        visit();
    else
        builtinVisitors.push([entry, visit]);
}
/** Wraps a function that a bundler exports through a getter, which cannot be replaced in place. */
function wrapExport(module, name, around) {
    const exports = module.exports;
    if (typeof exports[name] !== 'function')
        return;
    const wrapper = makeWrapper(exports[name], around);
    module.exports = new Proxy(exports, {
        get: (target, key) => (key === name ? wrapper : Reflect.get(target, key)),
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/fingerprint.js
// Sums up the environment in which a test runner starts. That tells a retry from a run in another one.


const CONFIGURING_FLAG = /^(?:-[cr]|--(?:config|require|import|env-file))(?:=|$)/;
/** The flags that load code or settings, with their values. The others only choose tests or change the output. */
function listConfiguringWords() {
    const words = [...process.execArgv, ...process.argv];
    const isValue = (previous = '') => CONFIGURING_FLAG.test(previous) && !previous.includes('=');
    return words.filter((word, index) => CONFIGURING_FLAG.test(word) || isValue(words[index - 1]));
}
/** The hash has a key that is not in the journal, so that no secret can be guessed from it. */
function fingerprintEnvironment({ volatile_variables, fingerprint_key }, configuration) {
    const volatile = new RegExp(volatile_variables);
    const variables = Object.entries(process.env).filter(([name]) => !volatile.test(name));
    const facts = stringify([process.execPath, process.cwd(), variables.sort(), configuration ?? listConfiguringWords()]);
    return loadBuiltin('node:crypto').createHmac('sha256', fingerprint_key).update(facts).digest('hex').slice(0, 16);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/known.js
// Finds values that are known to be secret. A suite may make up a password for each test, so there may be many.

/** Anything shorter turns up by chance. */
const known_SHORTEST_SECRET = 6;
const BITS_PER_CHARACTER = 3;
const HASHES = 1 << (known_SHORTEST_SECRET * BITS_PER_CHARACTER);
/** A hash of the last `SHORTEST_SECRET` characters. It spares a look-up at each place, which slows masking by a quarter. */
function roll(hash, code) {
    return ((hash << BITS_PER_CHARACTER) ^ code) & (HASHES - 1);
}
/** The digits of `100000` also stand in `100000000` and in `0.100000`. */
function isInsideNumber(text, start, end) {
    const before = text.slice(Math.max(0, start - 2), start);
    const after = text.slice(end, end + 2);
    return /^\d+$/.test(text.slice(start, end)) && (/\d\.?$/.test(before) || /^\.?\d/.test(after));
}
class KnownSecrets {
    values = new Set();
    /** Each value as it is and as it may be encoded. */
    forms = new Set();
    startsOne = new Uint8Array(0);
    lengthsByStart = new Map();
    constructor(values = []) {
        for (const value of values)
            this.add(value);
    }
    add(value) {
        if (value.length < known_SHORTEST_SECRET || this.values.has(value))
            return;
        if (this.values.size === 0)
            this.startsOne = new Uint8Array(HASHES);
        this.values.add(value);
        for (const form of new Set(listEncodings(value))) {
            const start = form.slice(0, known_SHORTEST_SECRET);
            this.forms.add(form);
            this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set()).add(form.length));
            this.startsOne[start.split('').reduce((hash, unit) => roll(hash, unit.charCodeAt(0)), 0)] = 1;
        }
    }
    /** Those that start before `limit`. They may overlap. */
    findIn(text, limit = text.length) {
        const found = [];
        const last = this.values.size === 0 ? 0 : Math.min(text.length, limit + known_SHORTEST_SECRET - 1);
        for (let index = 0, hash = 0; index < last; index++) {
            hash = roll(hash, text.charCodeAt(index));
            const start = index + 1 - known_SHORTEST_SECRET;
            if (start < 0 || !this.startsOne[hash])
                continue;
            for (const length of this.lengthsByStart.get(text.slice(start, index + 1)) ?? []) {
                const end = start + length;
                if (this.forms.has(text.slice(start, end)) && !isInsideNumber(text, start, end))
                    found.push({ start, end });
            }
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/secrets.js


const REFERENCE = /<secret:([\w.:-]+)>/g;
function formatReference(id) {
    return `<secret:${id}>`;
}
/** The fields of a line that hold a path. A throwaway password is often a folder's name too, and stays in them. */
const PATH_FIELDS = ['file', 'location', 'caller', 'origin', 'cwd', 'script', 'path', 'address'];
const FOLDER_NAME = /^[a-z_-]{1,16}$|^\//;
const { raw } = String;
const TELLING_WORD = raw `pass|secret|cred|auth|cookie|token|key|pw(?!d=/)|psk|jwt|salt|(?<![a-z])pat(?![a-z])|sig(?:nature)?(?==)`;
/** Python reads these too. */
const HOOK_PATTERNS = {
    plain_word: raw `^(?:[\s\S]{0,5}|[a-z]{0,7}|--[a-z-]+|[\w/]*docker(?:-compose)?)$`,
    hint: `${TELLING_WORD}|://|@`,
    patterns: [
        raw `^(?=[^=\s]{0,100}(?:${TELLING_WORD}))[^=\s]+=([\s\S]+)`,
        raw `(?:${TELLING_WORD})[\w-]{0,50}["']?\s{0,9}[:=]\s{0,9}["']?([^\s"'&;,]+)`,
        raw `"\s{0,9}:\s{0,9}"([^"]+)`,
        raw `(?:auth=[\w@-]{1,100}[:/]|\s(?:value:|-) ["']?)([^\s"']+)`,
        raw `[:/]([^\s:/@]{1,2000})@`,
        raw `hook\S{0,500}/([^\s/?]+)`,
    ],
};
/** With its head, a piece is no longer than what the system writes to a pipe in one go. */
const PIECE_BYTES = process.platform === 'linux' ? 4000 : 440;
function describeInbox({ path, inode } = { path: '', inode: 0 }) {
    const paths = { path_fields: PATH_FIELDS, folder_name: FOLDER_NAME.source };
    return { inbox: path, inode, ...paths, piece_bytes: PIECE_BYTES, shortest: SHORTEST_SECRET, ...HOOK_PATTERNS };
}
/** As one line of ASCII, which can be cut anywhere. */
function formatMessage(message) {
    return stringify(message).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

;// CONCATENATED MODULE: ./build/js/probes/node/secrets.js




/** Reading the environment takes longer than an empty test does. So after this many looks, there is a pause between two. */
const FREE_LOOKS = 40;
const PAUSE_S = 0.02;
const MOST_UNSENT_PIECES = 10_000;
class Secrets {
    settings;
    newId;
    /** jest gives each test file a copy of the environment, which is the one that the file changes. */
    sandbox;
    hint;
    plainWord;
    patterns;
    seen = new Map();
    /** By a variable's name, what could be secret in its latest value. Then all of those in one list. */
    suspectsOf = new Map();
    suspects = [];
    references = new Map();
    unsent = [];
    looks = 0;
    lookedAt = 0;
    constructor(settings, newId) {
        this.settings = settings;
        this.newId = newId;
        this.hint = new RegExp(settings.hint, 'i');
        this.plainWord = new RegExp(settings.plain_word, 'i');
        this.patterns = settings.patterns.map((pattern) => new RegExp(pattern, 'gi'));
    }
    /** Notes the variables that are new or have changed: those that a child is given, or else this process's own. */
    look(ofChild) {
        ignoreErrors(() => this.noteChanges(ofChild ?? this.sandbox?.env ?? process.env));
    }
    noteChanges(env) {
        const variables = [];
        for (const [name, value = ''] of Object.entries(env)) {
            if (this.seen.get(name) === value)
                continue;
            this.seen.set(name, value);
            const variable = `${name}=${value}`;
            if (!this.hint.test(variable))
                continue;
            variables.push(variable);
            this.suspectsOf.set(name, this.findSuspects(variable));
        }
        this.looks++;
        this.lookedAt = now();
        if (variables.length > 0) {
            this.suspects = [...this.suspectsOf.values()].flat();
            this.send({ variables });
        }
        else
            this.flush();
    }
    /** For what happens many times a second. */
    glance() {
        if (this.looks < FREE_LOOKS || now() - this.lookedAt >= PAUSE_S)
            this.look();
    }
    /** A copy of the line with references in the place of what could be secret. */
    seal(line) {
        if (line.k !== 'open' && line.k !== 'spawn' && line.k !== 'sleep' && line.k !== 'requests')
            return line;
        if (line.k === 'open')
            this.glance();
        if (line.k !== 'spawn' && this.suspects.length === 0)
            return line;
        const sealed = { ...line };
        if (line.k === 'spawn' && line.argv) {
            this.look();
            const isPlain = (word) => this.plainWord.test(word) && this.findIn(word).length === 0;
            sealed.argv = line.argv.map((word) => (isPlain(word) ? word : this.refer(word)));
        }
        if (line.k === 'open')
            sealed.name = this.replace(line.name, this.findIn(line.name));
        for (const field of PATH_FIELDS) {
            const path = sealed[field];
            if (typeof path !== 'string')
                continue;
            const found = this.findIn(path).filter((suspect) => !FOLDER_NAME.test(suspect));
            sealed[field] = this.replace(path, found);
        }
        return sealed;
    }
    replace(text, found) {
        if (found.length === 0)
            return text;
        const longestFirst = found.sort((a, b) => b.length - a.length);
        const pattern = longestFirst.map((suspect) => suspect.replace(/[^\w\s]/g, '\\$&')).join('|');
        return text.replace(new RegExp(pattern, 'g'), (suspect) => this.refer(suspect));
    }
    findSuspects(text) {
        const found = this.patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, value = '']) => value));
        return found
            .flatMap((value) => [value, ...value.split(/[\n,]/)])
            .filter(({ length }) => length >= this.settings.shortest);
    }
    findIn(text) {
        return this.suspects.filter((suspect) => text.includes(suspect));
    }
    refer(value) {
        let id = this.references.get(value);
        if (id === undefined) {
            id = this.newId();
            this.references.set(value, id);
            this.send({ references: { [id]: value } });
        }
        return formatReference(id);
    }
    send(message) {
        if (this.unsent.length > MOST_UNSENT_PIECES)
            return;
        const text = formatMessage(message);
        const size = this.settings.piece_bytes;
        const count = Math.ceil(text.length / size);
        const id = this.newId();
        for (let index = 0; index < count; index++) {
            this.unsent.push(`${id} ${index} ${count} ${text.slice(index * size, (index + 1) * size)}\n`);
        }
        this.flush();
    }
    /** What does not fit into the pipe waits for the next time. The order is kept, so no reference overtakes its variable. */
    flush() {
        if (this.unsent.length === 0)
            return;
        ignoreErrors(() => {
            const { inbox, inode } = this.settings;
            const stat = statSync(inbox);
            if (!stat.isFIFO() || stat.ino !== inode)
                return;
            // A pipe that is open for reading too cannot raise SIGPIPE.
            const descriptor = openSync(inbox, constants.O_RDWR | constants.O_NONBLOCK);
            try {
                for (; this.unsent[0] !== undefined; this.unsent.shift())
                    writeSync(descriptor, this.unsent[0]);
            }
            finally {
                closeSync(descriptor);
            }
        });
    }
}

;// CONCATENATED MODULE: ./build/js/probes/node/journal.js
// This process's lines of the journal. It says nothing until it has something to record.










const MAX_ANCESTORS = 64;
// A fault of the recorder costs a record and never a test, so every part of the hook uses this.

function ancestors() {
    const chain = [process.pid];
    for (let pid = process.ppid; pid > 1 && chain.length < MAX_ANCESTORS;) {
        chain.push(pid);
        pid = parseProcessStatus(readStart(`/proc/${pid}/stat`))?.parent ?? 0;
    }
    return chain;
}
class Journal {
    settings;
    /** A runner that cannot tell us when its hooks start is asked just before each call or sleep. */
    beforeActivity;
    runsTests = false;
    /** The test that the running code belongs to. It slows every promise, so only concurrent tests are given one. */
    testContext = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
    startedAt = now();
    name;
    /** Kept open from the first test or hook on. One that came and went would upset a test that counts descriptors. */
    descriptor;
    runner;
    serial = 0;
    release;
    secrets;
    constructor(settings) {
        this.settings = settings;
        this.secrets = new Secrets(settings.secrets, () => this.newId());
    }
    get proc() {
        if (this.name === undefined) {
            // It is short because each test's lines have it four times.
            const parts = [process.pid, loadBuiltin('node:worker_threads').threadId, Math.floor(this.startedAt * 1000)];
            this.name = `n${parts.map((part) => part.toString(36)).join('.')}`;
            this.introduce();
            process.once('exit', () => {
                this.secrets.look();
                this.end(`${this.proc}:`);
            });
        }
        return this.name;
    }
    get within() {
        return this.testContext.getStore()?.attempt.id;
    }
    /** `configuration` is for a runner whose workers do not have its command line. */
    nameRunner(runner, configuration) {
        if (runner === this.runner)
            return;
        this.runner = runner;
        if (this.name !== undefined)
            this.introduce();
        const environment = ignoreErrors(() => fingerprintEnvironment(this.settings, configuration));
        this.append({ k: 'launch', id: this.newId(), t: now(), proc: this.proc, environment });
    }
    /** Has `release` called before the next line is written, so that it can write the lines that it held back. */
    hold(release) {
        this.release = release;
    }
    newId() {
        return `${this.proc}:${++this.serial}`;
    }
    open(fields, id = this.newId()) {
        noteStackFormatter();
        if (!this.runsTests) {
            // Tells the `env` shim that what runs below this process is a test's own business.
            ignoreErrors(() => closeSync(openSync(`${this.settings.test_markers}/${process.pid}`, 'w')));
            this.descriptor ??= ignoreErrors(() => openJournal(this.settings.journal));
            this.runsTests = true;
        }
        this.append({ k: 'open', id, t: now(), proc: this.proc, within: this.within, ...fields });
        return id;
    }
    /** The time of an activity that is about to start. */
    activityTime() {
        ignoreErrors(() => this.beforeActivity?.());
        return now();
    }
    activity(t, line) {
        const id = this.newId();
        this.append({ ...line, id, t, proc: this.proc, within: this.within });
        return id;
    }
    end(id, fields = {}) {
        if (id !== undefined)
            this.append({ k: 'end', id, t: now(), ...fields });
    }
    introduce() {
        const { proc, startedAt: t, runner } = this;
        this.append({ k: 'process', proc, t, recorder: 'node', runner, ancestors: ancestors() });
    }
    append(given) {
        const { release } = this;
        this.release = undefined;
        if (given.k !== 'requests')
            ignoreErrors(() => release?.());
        const line = this.secrets.seal(given);
        const { descriptor, settings } = this;
        if (descriptor === undefined)
            appendLines(settings.journal, [line]);
        else if (!ignoreErrors(() => writeLines(descriptor, [line])))
            markLoss(settings.journal);
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/settings.js
/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
const TAG_HEADER = 'X-Docker-Test-Profile';
const OWN_REQUEST = 'profiler';
const WATCHER_SOCKET = 'watcher.sock';
const DOCKER_SHIM = 'docker-shim.json';
const TEST_MARKERS = 'testing';
/** Our processes go by this name, so that a teardown which ends every `node`, `perl` or `docker` passes them over. */
const PROCESS_TITLE = 'dtp';
/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';

;// CONCATENATED MODULE: ./build/js/probes/shared/variables.js
// The variables that load our hooks or lead to the relay, as data. The host, the shims and both hooks all add and
// remove them by these same fields, which is why each field is a string or a list of strings.
const NEVER = '(?!)';
/** The fields of a variable that no program is told apart for. */
const PLAIN_VARIABLE = { argument: '', context: '', programs: NEVER, refused: NEVER, reads_file: NEVER };
/** A pattern for any of these programs, as a word of a command. */
function programPattern(names) {
    return String.raw `(?:^|[\s/;&|("'=])(?:${names})(?![\w.:/-])`;
}
/**
 * `alone` and `joined` are two spellings of one entry. The first is set alone and the second joins the suite's own
 * value, so whoever takes ours out again knows whether the separator beside it is ours too. A separator is guarded if
 * the suite adds it only to a value that is set, as in `src${NAME:+:$NAME}`.
 */
function listValues(alone, joined, separator, separatorIsGuarded) {
    const prefix = joined + separator;
    const pieces = [prefix, ...(separatorIsGuarded ? [separator + alone, alone + separator] : []), alone];
    return { alone, prefix, replaces: [], unset_if: [alone], undo: pieces.map((piece) => [piece, '']) };
}
function addOurPart({ alone, prefix, replaces }, value) {
    if (prefix)
        return value === undefined ? alone : prefix + value;
    return replaces.includes(value ?? '') ? alone : value;
}
function replaceAll(text, replacements) {
    return replacements.reduce((rest, [ours, original]) => rest.split(ours).join(original), text);
}
function removeOurPart({ unset_if, undo }, value) {
    return unset_if.includes(value) ? undefined : replaceAll(value, undo);
}
function addVariables(env, variables) {
    const added = variables.map((variable) => [variable.name, addOurPart(variable, env[variable.name])]);
    return { ...env, ...Object.fromEntries(added) };
}

;// CONCATENATED MODULE: ./build/js/probes/node/variables.js
// Hides our variables from this process's code, and hands them to the children that need them.



/** The module that knows docker's grammar is not asked, since every Node process would then have to load it. */
const DOCKER = /(?:^|\/)docker(?:-compose)?$/;
/** It lists its variables, past our shim for `env`. */
const LISTING = /bin\/(?:print)?env(?: -0)?(?: ?\||$)/;
function hideVariables({ settings }) {
    Reflect.deleteProperty(process.env, SHIM_TRAIL);
    for (const variable of settings.variables) {
        const value = process.env[variable.name];
        const original = value === undefined ? undefined : removeOurPart(variable, value);
        if (original === undefined)
            Reflect.deleteProperty(process.env, variable.name);
        else
            process.env[variable.name] = original;
        const position = variable.argument ? process.execArgv.indexOf(variable.argument) : -1;
        if (position >= 0)
            process.execArgv.splice(position, 1);
    }
}
/** An environment that the suite made from ours would have had our variables in it. One made anew would not. */
function isCopyOfOurs(env) {
    const names = Object.keys(process.env);
    return names.filter((name) => name in env).length > names.length / 2;
}
function isNeeded(variable, argv, env) {
    // A flag that this process was started with, and passes on, has done already whatever it does to the variable.
    const command = argv.filter((word) => !process.execArgv.includes(word)).join(' ');
    const value = env[variable.name];
    const programs = new RegExp(variable.programs);
    if (LISTING.test(command) || new RegExp(variable.refused).test(`${command} ${value ?? ''}`))
        return false;
    if (value === undefined && new RegExp(variable.reads_file).test(command))
        return false;
    if (programs.test(argv[0] ?? ''))
        return true;
    // The child may be a shell or a launcher, which gets only what the whole suite may see.
    return variable.reach === 'suite' && (isCopyOfOurs(env) || programs.test(command));
}
/** The variables to set for a child, on top of the environment that the suite gives it. */
function chooseVariables(argv, env, { settings }) {
    if (DOCKER.test(argv[0] ?? '') || !canAccess(settings.claim))
        return {};
    const added = settings.variables
        .filter((variable) => isNeeded(variable, argv, env))
        .map((variable) => [variable.name, addOurPart(variable, env[variable.name])]);
    return Object.fromEntries(added.filter(([, value]) => value !== undefined));
}

;// CONCATENATED MODULE: ./build/js/probes/node/children.js



function argvOfBlocking(name, [file, ...rest]) {
    const words = [file, ...(Array.isArray(rest[0]) ? rest[0] : [])].map(String);
    const usesShell = name === 'execSync' || rest.some((options) => options?.shell);
    return usesShell ? ['sh', '-c', words.join(' ')] : words;
}
function addToPairs(options, journal) {
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    journal.secrets.look(env);
    const added = chooseVariables([options.file, ...options.args.slice(1)], env, journal);
    const kept = options.envPairs.filter((pair) => !Object.hasOwn(added, pair.slice(0, pair.indexOf('='))));
    options.envPairs = [...kept, ...Object.entries(added).map((pair) => pair.join('='))];
}
/** Node also reads the keys that an environment inherits. */
function copyEnvironment(env) {
    const copy = {};
    for (const name in env)
        copy[name] = env[name];
    return copy;
}
function addToArguments(name, args, journal) {
    const isSecond = name === 'execSync' || (typeof args[1] === 'object' && args[1] !== null && !Array.isArray(args[1]));
    const position = isSecond ? 1 : 2;
    const options = (args[position] ?? {});
    const env = options.env ?? process.env;
    journal.secrets.look(env);
    const added = chooseVariables(argvOfBlocking(name, args), env, journal);
    if (Object.keys(added).length === 0 || typeof options !== 'object')
        return args;
    return Object.assign([...args], { [position]: { ...options, env: { ...copyEnvironment(env), ...added } } });
}
/** A worker inherits its parent's preloads, unless it is given `execArgv` or `env`. */
function addToWorker(options, journal) {
    const { execArgv, env } = options ?? {};
    if (execArgv) {
        const ours = journal.settings.variables.map(({ argument }) => argument).filter(Boolean);
        return { ...options, execArgv: [...ours, ...execArgv] };
    }
    if (typeof env !== 'object')
        return options;
    return { ...options, env: { ...env, ...chooseVariables([process.execPath], env, journal) } };
}
function passVariablesToThreads(journal) {
    afterLoadingBuiltin('worker_threads', () => {
        const workerThreads = loadBuiltin('node:worker_threads');
        workerThreads.Worker = new Proxy(workerThreads.Worker, {
            construct: (real, [file, options], subclass) => Reflect.construct(real, [file, ignoreErrors(() => addToWorker(options, journal)) ?? options], subclass),
        });
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/sdks.js
// Finds out from dockerode and Testcontainers what their requests do not tell the relay.






const carried = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
/** The name that the journal has for a request that is made now, if Testcontainers is waiting for a log line. */
const logWait = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
/** Each module is known by its file, and under jest's own loader by the name that it is required by. */
const MODULES = [
    { name: 'docker-modem', file: /\/docker-modem\/lib\/modem\.js$/, follow: carrySiteThrough('dial') },
    { name: 'dockerode', file: /\/dockerode\/lib\/docker\.js$/, follow: carrySiteThrough('run', 'buildImage') },
    // Testcontainers stops a container, and looks for an image, under a lock.
    { name: 'async-lock', file: /\/async-lock\/lib\/index\.js$/, follow: carrySiteThrough('acquire') },
    { name: './log-wait-strategy', file: /\/testcontainers\/.*\/log-wait-strategy\.js$/, follow: timeLogWaits },
];
function siteOrCarried() {
    const site = callSite();
    const earlier = site.caller === undefined ? carried.getStore() : undefined;
    return earlier ? { ...site, caller: earlier.caller, origin: earlier.origin } : site;
}
/** These send a request after the stack that asked for it is gone, so the call site is carried to the request. */
function carrySiteThrough(...methods) {
    return (exports) => {
        const { prototype } = exports;
        if (!isFirstSight(prototype))
            return;
        for (const method of methods) {
            wrap(prototype, method, (callThrough) => carried.run(ignoreErrors(siteOrCarried), callThrough));
        }
    };
}
/** Testcontainers leaves its request for the logs open once its line has come, so the relay cannot time that wait. */
function timeLogWaits(exports, journal) {
    const { prototype } = exports.LogWaitStrategy;
    if (!isFirstSight(prototype))
        return;
    wrap(prototype, 'waitUntilReady', (callThrough) => {
        const alias = journal.newId();
        const id = journal.newId();
        journal.append({ k: 'wait', id, t: now(), on: alias });
        return logWait.run(alias, callThrough).finally(() => journal.end(id));
    });
}
function followSdks(journal) {
    for (const { file, follow } of MODULES)
        afterLoading(file, ({ exports }) => follow(exports, journal));
}
function followSdksInJest(runtime, journal) {
    wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
        const exports = callThrough();
        ignoreErrors(() => MODULES.find(({ name }) => name === wanted)?.follow(exports, journal));
        return exports;
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/engine-requests.js






/** Files are compared, since /var/run is a link. It throws if the engine is gone, or this user may not use the relay. */
function goesToRelay(path, { engine_socket, relay_socket }) {
    if (typeof path !== 'string' || path === relay_socket)
        return path === relay_socket;
    const given = statSync(path);
    const engine = statSync(engine_socket);
    accessSync(relay_socket, constants.W_OK);
    return given.ino === engine.ino && given.dev === engine.dev;
}
function redirectConnection([first, ...rest], settings) {
    // `net.connect` passes on its own arguments as one list, which it has marked with a symbol.
    const target = Array.isArray(first) ? first[0] : first;
    const isPath = typeof target === 'string';
    if (!goesToRelay(isPath ? target : target.path, settings))
        return undefined;
    const options = { ...(isPath ? {} : target), path: settings.relay_socket };
    return [Array.isArray(first) ? Object.assign([], first, [options]) : options, ...rest];
}
function tagRequest(request, journal) {
    if (!goesToRelay(request.socketPath, journal.settings) || request.hasHeader(TAG_HEADER))
        return;
    journal.activityTime();
    journal.secrets.glance();
    const { caller, origin } = siteOrCarried();
    const tag = { proc: journal.proc, caller, origin, within: journal.within, mode: 'async', alias: logWait.getStore() };
    request.setHeader(TAG_HEADER, encodeURIComponent(stringify(tag)));
}
function relayEngineRequests(journal) {
    if (!journal.settings.relay_socket)
        return;
    afterLoadingBuiltin('net', () => wrap(loadBuiltin('node:net').Socket.prototype, 'connect', (callThrough, args) => callThrough(ignoreErrors(() => redirectConnection(args, journal.settings)))));
    afterLoadingBuiltin('http', () => wrap(loadBuiltin('node:http'), 'request', (callThrough) => {
        const request = callThrough();
        ignoreErrors(() => tagRequest(request, journal));
        return request;
    }));
    followSdks(journal);
}

;// CONCATENATED MODULE: ./build/js/probes/node/http-requests.js





const LONGEST_WINDOW_S = 0.25;
const NO_ANSWER = 0;
const FIRST_ERROR_STATUS = 400;
/** The status with which all requests failed, if there is one. */
function findFailure(statuses) {
    const [status = NO_ANSWER] = statuses;
    return statuses.size === 1 && (status === NO_ANSWER || status >= FIRST_ERROR_STATUS) ? status : undefined;
}
class RequestPools {
    journal;
    pools = new Map();
    pending = 0;
    windowStart = 0;
    /** The time up to which the pending requests have got their shares. */
    sharedUntil = 0;
    constructor(journal) {
        this.journal = journal;
    }
    /** Returns what ends the request. Only requests that a line of the suite's or a test led to are timed. */
    begin(address) {
        const { caller, origin, byRunner } = callSite();
        const { journal } = this;
        if (caller === undefined && (byRunner || !journal.runsTests))
            return undefined;
        const time = journal.activityTime();
        if (time - this.windowStart > LONGEST_WINDOW_S)
            this.write();
        if (this.pools.size === 0)
            this.windowStart = time;
        this.share();
        const site = { proc: journal.proc, address, caller, origin, within: journal.within };
        const key = Object.values(site).join();
        const pool = this.pools.get(key) ?? { ...site, pending: 0, count: 0, seconds: 0, statuses: new Set() };
        this.pools.set(key, pool);
        pool.count++;
        pool.pending++;
        this.pending++;
        journal.hold(this.write);
        let hasEnded = false;
        return (status = NO_ANSWER) => {
            if (hasEnded)
                return;
            hasEnded = true;
            this.share();
            pool.statuses.add(status);
            pool.pending--;
            this.pending--;
            journal.hold(this.write);
        };
    }
    share() {
        const time = now();
        for (const pool of this.pools.values()) {
            if (pool.pending > 0)
                pool.seconds += ((time - this.sharedUntil) * pool.pending) / this.pending;
        }
        this.sharedUntil = time;
    }
    /** A request that is still pending goes on in the next window. */
    write = () => {
        if (this.pending > 0)
            this.share();
        const until = this.sharedUntil;
        let t = this.windowStart;
        this.windowStart = until;
        for (const [key, pool] of this.pools) {
            const { pending, statuses, ...totals } = pool;
            const failure = pending === 0 ? findFailure(statuses) : undefined;
            Object.assign(pool, { count: 0, seconds: 0, statuses: new Set() });
            if (pending === 0)
                this.pools.delete(key);
            if (totals.seconds > 0)
                this.journal.append({ k: 'requests', t, until, failure, ...totals });
            t += totals.seconds;
        }
    };
}
function followHttp(pools) {
    const endings = new WeakMap();
    // Each request of `http` and `https` is handed to its agent at once, while the caller is still on the stack.
    observe(loadBuiltin('node:http').Agent.prototype, 'addRequest', ([request, options]) => {
        const { host, port, socketPath } = options;
        const end = socketPath ? undefined : pools.begin(`${String(host)}:${String(port)}`);
        if (!end)
            return;
        // An answer that upgrades the connection is not published below.
        const asking = request;
        asking.once('close', () => end(asking.res?.statusCode));
        endings.set(asking, end);
    });
    // A listener for `response` would keep Node from discarding an answer that nobody reads.
    loadBuiltin('node:diagnostics_channel').subscribe('http.client.response.finish', (message) => {
        const { request, response } = message;
        ignoreErrors(() => endings.get(request)?.(response.statusCode));
    });
}
function findAddress(resource) {
    const { hostname, port, protocol } = new URL(resource.url ?? resource);
    return `${hostname}:${port || (protocol === 'https:' ? '443' : '80')}`;
}
function recordRequests(journal) {
    const pools = new RequestPools(journal);
    afterLoadingBuiltin('http', () => followHttp(pools));
    if (!('fetch' in globalThis))
        return;
    wrap(globalThis, 'fetch', (callThrough, [resource]) => {
        const end = ignoreErrors(() => pools.begin(findAddress(resource)));
        const answer = callThrough();
        if (!end)
            return answer;
        const noteAnswer = (response) => {
            ignoreErrors(() => end(response.status));
            return response;
        };
        return answer.then(noteAnswer).finally(end);
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/global-setup.js

/** Returns what ends the span. */
function openRunFixture(journal, runner, phase, name = 'globalSetup') {
    const { runsTests } = journal;
    journal.nameRunner(runner);
    const id = journal.open({ kind: 'fixture', scope: 'run', name, phase });
    return () => {
        journal.end(id);
        journal.runsTests = runsTests;
    };
}
/** `start` calls an async function of the runner's. */
function timeGlobalSetup(journal, runner, phase, start) {
    const close = ignoreErrors(() => openRunFixture(journal, runner, phase));
    return Promise.resolve(start()).finally(() => ignoreErrors(() => close?.()));
}

;// CONCATENATED MODULE: external "node:timers"
const external_node_timers_namespaceObject = require("node:timers");
;// CONCATENATED MODULE: ./build/js/probes/node/sleeps.js
// Records `timers/promises` and `new Promise((resolve) => setTimeout(resolve, ms))`. Fake timers never reach these.






const NATIVE = 'function () { [native code] }';
const ONLY_RESOLVES = /^(?:\(\)\s*=>|function\s*\(\))\s*\{?\s*(?:return )?_?(?:r|res|resolve|done|ok)\([\w ]*\);?\s*\}?$/;
const ALSO_RESOLVES = /(?<![\w.])(?:resolve|done)\(/;
/** A promise's own `resolve` is native and has no name. So is `reject`, which a guard hands an error. */
function resolvesPromise(callback, value) {
    if (typeof callback !== 'function' || callback.name !== '')
        return undefined;
    const source = Function.prototype.toString.call(callback);
    if (source === NATIVE)
        return Object.prototype.toString.call(value) === '[object Error]' ? undefined : 'only';
    if (source.length < 80 && ONLY_RESOLVES.test(source))
        return 'only';
    return ALSO_RESOLVES.test(source) ? 'also' : undefined;
}
/** The sleeps that the running code has started since it last waited. */
let justStarted = [];
/** A sleep that goes into a race is a timeout guard. A vm context has a `Promise` of its own. */
function ignoreRacedSleeps(promise) {
    observe(promise, 'race', () => {
        // Playwright races each test against its timeout, and the test does wait for the sleep that it starts with.
        if (justStarted.length > 0 && !callSite().byRunner)
            for (const callOff of justStarted.splice(0))
                callOff();
    });
}
function recordSleeps(journal) {
    const settled = Promise.resolve();
    const start = (delay, unsure) => {
        if (!(Number(delay) >= 1))
            return undefined;
        const { byRunner, library, caller, origin, package: name } = siteOrCarried();
        if (byRunner || (caller === undefined && !journal.runsTests) || (unsure && name !== undefined))
            return undefined;
        const requested = Number.isFinite(Number(delay)) ? Number(delay) / 1000 : undefined;
        const line = { k: 'sleep', caller: caller ?? library, origin, package: name, requested, unsure };
        const id = journal.activity(journal.activityTime(), line);
        justStarted.push(() => journal.end(id, { unawaited: true }));
        void settled.then(() => (justStarted = []));
        return id;
    };
    wrap(external_node_timers_namespaceObject, 'setTimeout', (callThrough, [callback, delay, ...values]) => {
        const id = ignoreErrors(() => {
            const resolves = resolvesPromise(callback, values[0]);
            return resolves && start(delay, resolves === 'also' || undefined);
        });
        if (id === undefined)
            return callThrough();
        const timed = makeWrapper(callback, (wake) => {
            journal.end(id);
            return wake();
        });
        return callThrough([timed, delay, ...values]);
    });
    globalThis.setTimeout = external_node_timers_namespaceObject.setTimeout;
    const aroundPromised = (callThrough, [delay]) => {
        const id = ignoreErrors(() => start(delay));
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
    afterLoadingBuiltin('timers/promises', () => {
        const timerPromises = loadBuiltin('node:timers/promises');
        wrap(timerPromises, 'setTimeout', aroundPromised);
        wrap(Object.getPrototypeOf(timerPromises.scheduler), 'wait', aroundPromised);
    });
    ignoreRacedSleeps(Promise);
}

;// CONCATENATED MODULE: ./build/js/probes/node/spans.js

const contexts = new WeakMap();
const firstAttempts = new WeakMap();
class Attempt {
    journal;
    id;
    /** `subject` is the runner's own object for the test, which it keeps when it retries that test. */
    constructor(journal, test, subject) {
        this.journal = journal;
        this.id = journal.newId();
        const series = subject && firstAttempts.get(subject);
        if (subject && !series)
            firstAttempts.set(subject, this.id);
        // A test has one phase, so the span and the attempt share an id and an end.
        journal.open({ kind: 'test', phase: 'call', attempt: this.id, series, ...test }, this.id);
    }
    /** Runs the test's function in an async context of its own, which tells it from those that run beside it. */
    isolate(test) {
        if (typeof test.fn !== 'function')
            return;
        // A test that is tried again keeps its wrapper, which then names the latest attempt.
        const context = contexts.get(test) ?? { attempt: this };
        context.attempt = this;
        if (contexts.has(test))
            return;
        contexts.set(test, context);
        wrap(test, 'fn', (callThrough) => this.journal.testContext.run(context, callThrough));
    }
    finish(outcome) {
        this.journal.end(this.id, { outcome });
    }
}
/** A hook that runs for one test is that test's fixture. Any other is shared, under the name of its suite. */
function openHook(journal, type, file, suite, location) {
    const phase = type.startsWith('before') ? 'setup' : 'teardown';
    if (!suite)
        return journal.open({ kind: 'fixture', scope: 'function', name: type, phase, location });
    return journal.open({ kind: 'fixture', scope: 'suite', name: titleOf([...suite, type]), phase, file, location });
}
function openFile(journal, file) {
    return journal.open({ kind: 'file', name: '', file });
}
function titleOf(names) {
    return names.join(' > ');
}

;// CONCATENATED MODULE: ./build/js/probes/node/jest.js
// Follows jest through `handleTestEvent`, which jest-circus calls on any test environment that has it.







const CIRCUS_RUNNER = /jest-circus\/(?:build\/)?runner\.js$/;
function namesOf(node) {
    return node?.parent ? [...namesOf(node.parent), node.name] : [];
}
function eventHandler(journal, file, variant) {
    const attempts = new Map();
    const hooks = new Map();
    return ({ name, test, hook }) => {
        if (name === 'hook_start' && hook) {
            const id = openHook(journal, hook.type, file, hook.type.endsWith('All') ? namesOf(hook.parent) : undefined);
            hooks.set(hook, [...(hooks.get(hook) ?? []), id]);
        }
        else if (name === 'hook_success' || name === 'hook_failure')
            journal.end(hooks.get(hook)?.shift());
        else if (test && name === 'test_start') {
            const attempt = new Attempt(journal, { name: titleOf(namesOf(test)), file, variant }, test);
            attempts.set(test, attempt);
            if (test.concurrent)
                attempt.isolate(test);
        }
        else if (test && name === 'test_done')
            attempts.get(test)?.finish(test.errors?.length ? 'failed' : 'passed');
        else if (test && (name === 'test_skip' || name === 'test_todo'))
            attempts.get(test)?.finish('skipped');
    };
}
function observed(runner, journal) {
    return async (...args) => {
        const [, project, environment, runtime, file] = args;
        if (journal.settings.relay_socket)
            ignoreErrors(() => followSdksInJest(runtime, journal));
        const span = ignoreErrors(() => {
            journal.nameRunner('jest', project.id);
            journal.secrets.sandbox = environment.global.process;
            const onEvent = eventHandler(journal, file, project.displayName?.name);
            const theirs = environment.handleTestEvent?.bind(environment);
            environment.handleTestEvent = (event, state) => {
                ignoreErrors(() => onEvent(event));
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
/** jest loads the global hooks and its runner through a transformer, and gives a callback only for the hooks. */
function followGlobalHooks(module, journal) {
    let hasRunTests = false;
    const follow = (transformer, { runner }) => wrap(transformer, 'requireAndTranspileModule', (callThrough, [path, callback]) => {
        hasRunTests ||= path === runner;
        if (typeof callback !== 'function')
            return callThrough();
        return timeGlobalSetup(journal, 'jest', hasRunTests ? 'teardown' : 'setup', callThrough);
    });
    wrapExport(module, 'createScriptTransformer', async (callThrough, [config]) => {
        const transformer = (await callThrough());
        ignoreErrors(() => follow(transformer, config));
        return transformer;
    });
}
function followJest(journal) {
    afterLoading(/\/@jest\/transform\/build\/index\.js$/, (module) => followGlobalHooks(module, journal));
    afterLoading(CIRCUS_RUNNER, (module) => {
        const runner = module.exports.default;
        if (typeof module.exports === 'function')
            module.exports = observed(module.exports, journal);
        else if (typeof runner === 'function') {
            module.exports = { __esModule: true, default: observed(runner, journal) };
        }
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/mocha.js





const HOOK_TITLE = /^"(before|after) (each|all)"/;
/** mocha reports a test before its `afterEach` hooks run, so the test lasts until something else begins. */
function listen(runner, journal) {
    let running;
    let hook;
    const finishHook = () => {
        journal.end(hook);
        hook = undefined;
    };
    const finishTest = () => {
        finishHook();
        running?.attempt.finish(running.verdict);
        running = undefined;
    };
    const startTest = (test) => {
        if (test === running?.test)
            return;
        finishTest();
        const fields = { name: titleOf(test.titlePath()), file: test.file };
        running = { test, attempt: new Attempt(journal, fields, test.retriedTest?.() ?? test) };
    };
    const startHook = ({ title, file, parent }) => {
        const [, when = 'before', scope] = HOOK_TITLE.exec(title) ?? [];
        finishHook();
        if (scope !== 'each')
            finishTest();
        hook =
            scope === 'each' ? openHook(journal, `${when}Each`, file) : openHook(journal, when, file, parent.titlePath());
    };
    /** A hook that fails counts against the test that it ran for. */
    const judge = (runnable, verdict) => {
        // A test that is marked as skipped never begins.
        if (verdict === 'skipped')
            startTest(runnable);
        // A test may fail long after it has ended, as by calling `done` again.
        if (runnable.type !== 'hook' && runnable !== running?.test)
            return;
        finishHook();
        if (running && running.verdict !== 'failed')
            running.verdict = verdict;
    };
    journal.nameRunner('mocha');
    const on = (event, listener) => void runner.prependListener(event, (runnable) => ignoreErrors(() => listener(runnable)));
    on('test', startTest);
    on('hook', startHook);
    on('hook end', finishHook);
    on('pass', (test) => judge(test, 'passed'));
    on('pending', (test) => judge(test, 'skipped'));
    for (const event of ['fail', 'retry'])
        on(event, (runnable) => judge(runnable, 'failed'));
    for (const event of ['suite', 'suite end', 'end'])
        on(event, finishTest);
}
function followMocha(journal) {
    afterLoading(/\/mocha\/lib\/mocha\.js$/, ({ exports }) => {
        const { prototype, Runner } = exports;
        // Under `--parallel` the main process has a `run` of its own, so the events that it repeats are not heard.
        observe(Runner.prototype, 'run', (_, runner) => listen(runner, journal));
        wrap(prototype, 'runGlobalSetup', (callThrough) => timeGlobalSetup(journal, 'mocha', 'setup', callThrough));
        wrap(prototype, 'runGlobalTeardown', (callThrough) => timeGlobalSetup(journal, 'mocha', 'teardown', callThrough));
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/node-test.js
// Follows node:test through its `Test` class, which is internal: where it differs, calls go to the file.




function node_test_namesOf(test) {
    return test?.parent ? [...node_test_namesOf(test.parent), test.name] : [];
}
function locate({ loc: { file, line } = {} }) {
    return file && line ? `${file}:${line}` : undefined;
}
function outcomeOf(test) {
    if (test.skipped || test.isTodo)
        return 'skipped';
    return test.passed && test.subtests.every((subtest) => outcomeOf(subtest) !== 'failed') ? 'passed' : 'failed';
}
class NodeTestAdapter {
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
        let outer = test.parent;
        while (outer && !this.attempts.has(outer))
            outer = outer.parent;
        const attempt = new Attempt(this.journal, {
            name: titleOf(node_test_namesOf(test)),
            file: this.file ?? test.loc?.file,
            location: locate(test),
            parent: outer ? this.attempts.get(outer)?.id : undefined,
        });
        this.attempts.set(test, attempt);
        if ((test.parent?.concurrency ?? 1) > 1 || this.journal.within)
            attempt.isolate(test);
    }
    onHook(hook, type) {
        const context = hook.getRunArgs()?.ctx?.name;
        const isShared = !type.endsWith('Each') && ![...this.attempts.keys()].some(({ name }) => name === context);
        const id = openHook(this.journal, type, this.file, isShared ? node_test_namesOf(hook.parentTest) : undefined, locate(hook));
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
function follow(prototype, adapter) {
    wrap(prototype, 'run', (callThrough, _, test) => {
        const afterwards = ignoreErrors(() => adapter.onRun(test));
        const running = callThrough();
        if (afterwards)
            ignoreErrors(() => void running.then(afterwards, afterwards));
        return running;
    });
    // Before, since it starts the next test.
    observe(prototype, 'postRun', (_, test) => adapter.onEnd(test));
}
function followNodeTest(journal) {
    const script = process.argv[1] ?? '';
    const runsOthers = process.execArgv.includes('--test') && !process.env.NODE_TEST_CONTEXT;
    const looksLikeTests = /test|spec/.test(script) && !script.includes('/node_modules/');
    // An async hook slows every promise, so it is on only where tests are likely, and only until the first.
    if (!process.env.NODE_TEST_CONTEXT && !runsOthers && !looksLikeTests)
        return;
    const hook = loadBuiltin('node:async_hooks')
        .createHook({
        init(_id, type, _trigger, resource) {
            if (type !== 'Test')
                return;
            hook.disable();
            ignoreErrors(() => {
                if (resource.constructor.name !== 'Test')
                    return;
                journal.nameRunner('node:test');
                const file = runsOthers ? undefined : script;
                if (file)
                    openFile(journal, file);
                follow(Object.getPrototypeOf(resource), new NodeTestAdapter(journal, file));
            });
        },
    })
        .enable();
}

;// CONCATENATED MODULE: ./build/js/probes/node/playwright.js
// Follows Playwright Test through what a worker tells the main process, and through the worker's internal state. No
// function that calls a test is wrapped, since Playwright would print our frames and take them for the test's place.





const SLEEP_STEP = 'Wait for timeout';
function judge({ status, expectedStatus }) {
    if (status === 'interrupted')
        return undefined;
    if (status === 'skipped')
        return 'skipped';
    return status === expectedStatus ? 'passed' : 'failed';
}
class PlaywrightAdapter {
    journal;
    worker;
    test;
    attempt;
    sleeps = new Map();
    constructor(journal, worker) {
        this.journal = journal;
        this.worker = worker;
    }
    onMessage(method, message) {
        if (method === 'testBegin')
            this.startTest(this.worker._currentTest);
        else if (method === 'testEnd')
            this.attempt?.finish(judge(message));
        else if (method === 'stepBegin' && message.category === 'pw:api' && message.title === SLEEP_STEP) {
            this.sleeps.set(message.stepId, this.startSleep(Number(message.params?.timeout)));
        }
        else if (method === 'stepEnd') {
            this.journal.end(this.sleeps.get(message.stepId));
            this.sleeps.delete(message.stepId);
        }
    }
    startTest(test) {
        const isFirst = !this.test;
        this.test = test;
        this.journal.nameRunner('playwright');
        // Each project runs the same tests, and those are not attempts of one test.
        const name = titleOf(test.titlePath.slice(1)) + (test.project.name && ` [${test.project.name}]`);
        this.attempt = new Attempt(this.journal, {
            name,
            file: test._requireFile,
            location: `${test.file}:${test.line}`,
            // A retry runs in a new worker of the same main process.
            series: `${process.ppid} ${test.testId}`,
            variant: test.repeatEachIndex > 0 ? `repeat ${test.repeatEachIndex}` : undefined,
        });
        if (isFirst)
            this.followRunnables(Object.getPrototypeOf(test._timeoutManager));
    }
    startSleep(milliseconds) {
        const { caller, origin } = callSite();
        const requested = Number.isFinite(milliseconds) ? milliseconds / 1000 : undefined;
        return this.journal.activity(this.journal.activityTime(), { k: 'sleep', caller, origin, requested });
    }
    /** A test's timeout manager notes in `_running` what it is timing. */
    followRunnables(prototype) {
        const values = new WeakMap();
        let span;
        const onChange = (runnable) => {
            this.journal.end(span);
            span = runnable && ignoreErrors(() => this.openSpan(runnable));
        };
        Object.defineProperty(prototype, '_running', {
            configurable: true,
            get() {
                return values.get(this);
            },
            set(running) {
                values.set(this, running);
                ignoreErrors(() => onChange(running?.runnable));
            },
        });
    }
    openSpan({ type, location, fixture: step }) {
        const { name = '', scope } = this.findFixture(step)?.registration ?? {};
        // Of Playwright's own fixtures, only the browser's launch is long enough to be taken from the first test.
        const isListed = step && (step.location !== undefined || name === 'browser');
        const source = isListed ? step.location : location;
        const place = source && `${source.file}:${source.line}`;
        if (isListed && scope === 'worker') {
            return this.journal.open({ kind: 'fixture', scope, name, phase: step.phase, location: place });
        }
        if (type.endsWith('All'))
            return openHook(this.journal, type, this.test?._requireFile, this.findSuite(location), place);
        if (isListed)
            return this.journal.open({ kind: 'fixture', scope: 'function', name, phase: step.phase, location: place });
        return type.endsWith('Each') ? openHook(this.journal, type, undefined, undefined, place) : undefined;
    }
    findFixture(step) {
        const fixtures = [...this.worker._fixtureRunner.instanceForId.values()];
        return fixtures.find((fixture) => fixture._setupDescription === step || fixture._teardownDescription === step);
    }
    findSuite(hook) {
        let suite = this.worker._lastRunningTests.at(-1)?.parent;
        while (suite && !suite._hooks.some(({ location }) => location === hook))
            suite = suite.parent;
        return suite?.titlePath().slice(1) ?? [];
    }
}
function followPlaywright(journal) {
    afterLoading(/\/playwright\/lib\/common\/(?:index|process)\.js$/, ({ exports }) => {
        const { prototype } = exports.ProcessRunner;
        let adapter;
        observe(prototype, 'dispatchEvent', ([method, message], worker) => {
            adapter ??= new PlaywrightAdapter(journal, worker);
            adapter.onMessage(method, message);
        });
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/playwright-main.js




const LOGS = ['pw:test:task', 'pw:webserver'];
const STARTS = [
    [/^"global setup\b.*" started$/s, 'globalSetup', 'setup'],
    [/^"teardown for global (?:setup|teardown)\b.*" started$/s, 'globalSetup', 'teardown'],
    [/^Starting WebServer process /, 'webServer', 'setup'],
    [/^Terminating the WebServer$/, 'webServer', 'teardown'],
];
/** Tasks run one after another, so the end of any task ends the span. */
const END = /^".*" finished$/s;
function followPlaywrightMain(journal) {
    let close;
    const onMessage = (message) => {
        const start = STARTS.find(([pattern]) => pattern.test(message));
        if (!start && !END.test(message))
            return;
        close?.();
        close = start && openRunFixture(journal, 'playwright', start[2], start[1]);
    };
    afterLoading(/\/playwright-core\/lib\/utilsBundle\.js$/, (module) => wrapExport(module, 'debug', (makeLog, [name]) => {
        if (!LOGS.includes(name))
            return makeLog();
        return makeWrapper(makeLog(), (log, [message]) => {
            ignoreErrors(() => onMessage(String(message)));
            return log();
        });
    }));
}

;// CONCATENATED MODULE: ./build/js/probes/node/shims.js


const PAUSE_MS = 1;
const MAX_PAUSES = 2000;
/** A test may look at its child, or signal it, as soon as that is started. It does not do so to docker. */
function waitForRealProgram({ pid, spawnfile }, shims) {
    const shim = `${shims}/${spawnfile}`;
    if (pid === undefined || spawnfile.includes('/') || DOCKER.test(spawnfile) || !canAccess(shim))
        return;
    const neverChanged = new Int32Array(new SharedArrayBuffer(4));
    for (let pauses = 0; pauses < MAX_PAUSES; pauses++) {
        // The arguments are empty in the middle of an exec, and once the process has ended and has no program.
        const words = readStart(`/proc/${pid}/cmdline`);
        const isShim = words ? words.includes(`${shim}\0`) : canAccess(`/proc/${pid}/exe`);
        if (!isShim)
            return;
        Atomics.wait(neverChanged, 0, 0, PAUSE_MS);
    }
}

;// CONCATENATED MODULE: ./build/js/probes/node/spawns.js







/** For each running child, by its pid: what to do when the suite signals it. */
const onKill = new Map();
function toExitCode({ status, signal }) {
    return signal ? -loadBuiltin('node:os').constants.signals[signal] : (status ?? undefined);
}
function mentionsDocker(argv) {
    return argv.some((word) => word.includes('docker'));
}
/** Returns what tells when the child last wrote. A listener for `data` would start its output flowing. */
function followOutput({ stdout, stderr }) {
    let last;
    for (const pipe of [stdout, stderr].filter((stream) => stream !== null)) {
        Object.defineProperty(pipe, 'push', { value: Reflect.get(pipe, 'push'), writable: true, configurable: true });
        observe(pipe, 'push', () => (last = now()));
    }
    return () => last;
}
function writeSpawn(journal, t, pid, argv, cwd) {
    const { caller, origin, inExecFile } = callSite();
    const modeWithPid = inExecFile ? 'callback' : 'async';
    const mode = pid === undefined ? 'blocking' : modeWithPid;
    // Only a command that mentions docker is written down: it may be one that passes the shim by.
    const docker = mentionsDocker(argv) && { argv, cwd: typeof cwd === 'string' ? cwd : undefined };
    return journal.activity(t, { k: 'spawn', pid, mode, caller, origin, ...docker });
}
function followChild(child, t, { cwd }, journal) {
    if (child.pid === undefined)
        return;
    const id = writeSpawn(journal, t, child.pid, child.spawnargs, cwd);
    const lastOutput = mentionsDocker(child.spawnargs) ? ignoreErrors(() => followOutput(child)) : undefined;
    onKill.set(child.pid, () => journal.append({ k: 'hang-up', t: now(), on: id, last_output: lastOutput?.() }));
    child.once('exit', (status, signal) => {
        onKill.delete(child.pid);
        ignoreErrors(() => journal.end(id, { code: toExitCode({ status, signal }) }));
    });
}
function followSpawns(journal) {
    const childProcess = loadBuiltin('node:child_process');
    const { prototype } = childProcess.ChildProcess;
    observe(prototype, 'kill', ([signal], child) => signal !== 0 && onKill.get(child.pid)?.());
    // A negative pid names the child's process group.
    observe(process, 'kill', ([pid, signal]) => signal !== 0 && onKill.get(Math.abs(Number(pid)))?.());
    // `spawn`, `exec`, `execFile` and `fork` all end up here.
    wrap(prototype, 'spawn', (callThrough, [options], child) => {
        const t = journal.activityTime();
        ignoreErrors(() => addToPairs(options, journal));
        const result = callThrough();
        ignoreErrors(() => waitForRealProgram(child, journal.settings.shims));
        ignoreErrors(() => followChild(child, t, options, journal));
        return result;
    });
    for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
        wrap(childProcess, name, (callThrough, args) => {
            const id = ignoreErrors(() => writeSpawn(journal, journal.activityTime(), undefined, argvOfBlocking(name, args)));
            let ending = { status: 0 };
            try {
                const result = callThrough(ignoreErrors(() => addToArguments(name, args, journal)));
                if (name === 'spawnSync')
                    ending = result;
                return result;
            }
            catch (error) {
                ending = error;
                throw error;
            }
            finally {
                ignoreErrors(() => journal.end(id, { code: toExitCode(ending), unawaited: ending.pid === 0 || undefined }));
            }
        });
    }
}
function recordSpawns(journal) {
    afterLoadingBuiltin('child_process', () => followSpawns(journal));
}

;// CONCATENATED MODULE: ./build/js/model/limits.js
const MIB = 1024 * 1024;
/** Set well above real use. Past one, that input is refused or cut and the rest is reported. */
const LIMITS = {
    fileBytes: 256 * MIB,
    valuesInFile: 20_000_000,
    xmlElements: 2_000_000,
    xmlDepth: 100,
    files: 10_000,
    /** The files and folders that a search of a project looks at. */
    searchedNames: 500_000,
    /** The files that the search for our variables' names reads, and their size added up. */
    searchedFiles: 50_000,
    searchedBytes: 256 * MIB,
    /** The runs of programs that are told apart, on the host and in each container. Later ones count as their starter. */
    programs: 20_000,
    /** A quicker fixture or hook counts as its test's own code. A large suite has millions of them. */
    briefSeconds: 0.001,
    /** The tests of one process that have no longer part, and whose phases and fixtures are still recorded. */
    briefTests: { python: 100, vitest: 20 },
    commandLength: 4096,
    nameLength: 4096,
    /** A year. */
    seconds: 366 * 24 * 3600,
    downloadBytes: 32 * MIB,
};

;// CONCATENATED MODULE: ./build/js/probes/node/vitest-polls.js
// Records the pauses of `vi.waitFor`, `vi.waitUntil` and `expect.poll`. Their timers fire with no line of the user's on
// the stack, so a pause is taken as the time from the end of one try to the start of the next.





function timePauses([probe, options, ...rest], journal) {
    const { caller, origin } = callSite();
    const { interval } = (options ?? {});
    const requested = typeof interval === 'number' && Number.isFinite(interval) ? interval / 1000 : undefined;
    let pausedAt;
    const pause = () => void (pausedAt = ignoreErrors(now));
    const timed = makeWrapper(probe, (callThrough) => {
        ignoreErrors(() => {
            journal.activityTime();
            if (pausedAt === undefined)
                return;
            journal.end(journal.activity(pausedAt, { k: 'sleep', caller, origin, requested, package: 'vitest', in_poll: true }));
        });
        try {
            const result = callThrough();
            if (loadBuiltin('node:util').types.isPromise(result))
                result.then(pause, pause);
            return result;
        }
        finally {
            pause();
        }
    });
    return [timed, options, ...rest];
}
/** It takes what the package `vitest` exports. */
function followPolls(exports, journal) {
    const { vi, expect } = exports;
    if (!isFirstSight(vi))
        return;
    const around = (callThrough, args) => callThrough(ignoreErrors(() => timePauses(args, journal)));
    wrap(vi, 'waitFor', around);
    wrap(vi, 'waitUntil', around);
    wrap(expect, 'poll', around);
}

;// CONCATENATED MODULE: ./build/js/probes/node/vitest.js
// Follows vitest through `__vitest_worker__.current`, which is internal. Under `test.concurrent` it names only the
// test that started last, so every test that has started is kept until it has a result.







const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };
const HOOK_TYPES = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];
function vitest_namesOf(task) {
    return task && task.filepath === undefined ? [...vitest_namesOf(task.suite), task.name] : [];
}
class VitestAdapter {
    journal;
    running = new Map();
    known = new WeakSet();
    hooks = new Map();
    file;
    briefTests = 0;
    /** The last test, if it was brief and many were before it. */
    lastBrief;
    constructor(journal) {
        this.journal = journal;
    }
    onCurrent({ current, filepath }) {
        for (const task of this.hooks.keys())
            if (!this.running.has(task))
                this.closeHook(task);
        this.finishTests(current === undefined);
        this.enterFile(current && (current.filepath ?? this.file?.path ?? filepath));
        // The file becomes the current task again after each of its top-level tests.
        if (current?.filepath !== undefined && current.tasks?.length && !this.known.has(current)) {
            this.known.add(current);
            this.noteSkipped(current);
        }
        if (current?.type === 'test' && !this.running.has(current))
            this.running.set(current, { task: current, attempt: this.attemptAt(current), retries: 0 });
        if (current && !this.isLikelyBrief(current))
            this.watchHooks(current);
        // vitest names the task just before its first `await`, so all that follows from there inherits the context.
        const context = current?.concurrent ? this.running.get(current) : undefined;
        if (context ?? this.journal.within)
            this.journal.testContext.enterWith(context);
    }
    onActivity({ current }) {
        const own = this.journal.testContext.getStore()?.task;
        const task = own && this.running.has(own) ? own : current;
        if (!task)
            return;
        this.watchHooks(task);
        this.readResult(task);
    }
    /** Watching hooks costs more than a brief test does. A test with the same hooks is watched from its first call or sleep. */
    isLikelyBrief({ type, suite, file, retry }) {
        const last = this.lastBrief;
        return last !== undefined && type === 'test' && !retry && suite === last.suite && file === last.file;
    }
    enterFile(path) {
        if (path === this.file?.path)
            return;
        this.journal.end(this.file?.span);
        this.file = path === undefined ? undefined : { path, span: openFile(this.journal, path) };
    }
    /** Hooks show only in a task's result, which vitest writes to as each kind of them starts and ends. */
    watchHooks(task) {
        if (!isFirstSight(task))
            return;
        const onChange = () => this.readResult(task);
        watchProperty(task, 'result', (result) => watchProperty(result, 'hooks', (hooks) => {
            for (const type of HOOK_TYPES)
                watchProperty(hooks, type, onChange);
        }));
    }
    /** A retry shows there too, and is noticed at its first hook, call or sleep. */
    readResult(task) {
        const test = this.running.get(task);
        if (test && test.retries !== (task.result?.retryCount ?? 0)) {
            this.closeHook(task);
            test.attempt.finish('failed');
            Object.assign(test, { attempt: this.attemptAt(task), retries: task.result?.retryCount ?? 0 });
        }
        // A hook that threw stays at "run", so the later one counts.
        const type = Object.entries(task.result?.hooks ?? {}).findLast(([, state]) => state === 'run')?.[0];
        if (this.hooks.get(task)?.type === type)
            return;
        this.closeHook(task);
        if (type === undefined)
            return;
        const suite = task.type === 'test' ? undefined : vitest_namesOf(task);
        this.hooks.set(task, { type, span: openHook(this.journal, type, this.file?.path, suite) });
    }
    finishTests(areAllOver) {
        for (const { task, attempt } of this.running.values()) {
            const { state = '', duration } = task.result ?? {};
            if (duration === undefined && !areAllOver)
                continue;
            this.closeHook(task);
            attempt.finish(OUTCOMES[state]);
            this.running.delete(task);
            const isBrief = (duration ?? 0) < LIMITS.briefSeconds * 1000;
            this.lastBrief = isBrief && ++this.briefTests >= LIMITS.briefTests.vitest ? task : undefined;
        }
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
        const fields = { name: titleOf(vitest_namesOf(test)), file: this.file?.path, variant: test.file?.projectName };
        return new Attempt(this.journal, fields, test);
    }
    closeHook(task) {
        this.journal.end(this.hooks.get(task)?.span);
        this.hooks.delete(task);
    }
}
function followVitest(journal) {
    if (!process.env.VITEST)
        return;
    const adapter = new VitestAdapter(journal);
    const define = Object.defineProperty;
    const follow = (state, context) => {
        if (!isFirstSight(state))
            return;
        const { mode, setupFiles, env } = state.config ?? {};
        journal.nameRunner('vitest', [mode, setupFiles, env]);
        let { current } = state;
        define(state, 'current', {
            configurable: true,
            enumerable: true,
            get: () => current,
            set(task) {
                current = task;
                ignoreErrors(() => watchDefinitions(task === undefined));
                ignoreErrors(() => adapter.onCurrent(state));
            },
        });
        journal.beforeActivity = () => adapter.onActivity(state);
        const vm = loadBuiltin('node:vm');
        if (vm.isContext(context))
            ignoreRacedSleeps(vm.runInContext('Promise', context));
    };
    // vitest defines the state, and does not assign it, so a setter would never be called.
    observe(Object, 'defineProperty', ([owner, name, descriptor]) => {
        if (name === '__vitest_worker__')
            follow(descriptor.value, owner);
        if (name === '__vitest_index__')
            followPolls(descriptor.value, journal);
    });
    const watching = Object.defineProperty;
    // It does so only between files, so a file's own code has the real function.
    const watchDefinitions = (isOn) => {
        if (Object.defineProperty === (isOn ? define : watching))
            Object.defineProperty = isOn ? watching : define;
    };
}

;// CONCATENATED MODULE: ./build/js/probes/node/vitest-main.js
// Follows vitest's main process, which runs `globalSetup`. Its code is an ES module, whose loading no hook can see
// cheaply. But a new `Vitest` listens for unhandled rejections, and the stack then names the module.



const MAIN_MODULE = /(file:\/\/\S+\/vitest\/dist\/chunks\/cli-api\.[\w-]+\.js):\d+/;
const PHASES = [
    ['_initializeGlobalSetup', 'setup'],
    ['_teardownGlobalSetup', 'teardown'],
];
function followProjects(prototype, journal) {
    if (!isFirstSight(prototype))
        return;
    for (const [method, phase] of PHASES) {
        wrap(prototype, method, (callThrough, _, project) => ignoreErrors(() => project.config.globalSetup?.length)
            ? timeGlobalSetup(journal, 'vitest', phase, callThrough)
            : callThrough());
    }
}
/** The module's exports have minified names, and the class of projects is not among them. */
function vitest_main_follow(exports, journal) {
    const prototype = Object.values(exports).find((value) => value?.prototype?.initializeGlobalSetup)?.prototype;
    if (!prototype)
        return;
    observe(prototype, 'initializeGlobalSetup', (_, vitest) => followProjects(Object.getPrototypeOf(vitest.getRootProject()), journal));
}
function followVitestMain(journal) {
    const onListener = (event) => {
        if (event !== 'unhandledRejection' || !process.env.VITEST)
            return;
        const address = ignoreErrors(() => MAIN_MODULE.exec(new Error().stack ?? '')?.[1]);
        if (address === undefined)
            return;
        process.off('newListener', onListener);
        // It has been loaded already, so this runs none of its code.
        import(/* webpackIgnore: true */ address)
            .then((exports) => vitest_main_follow(exports, journal))
            .catch(() => undefined);
    };
    process.on('newListener', onListener);
}

;// CONCATENATED MODULE: ./build/js/probes/node/index.js
















const PARTS = [
    watchModules,
    hideVariables,
    passVariablesToThreads,
    recordSpawns,
    recordSleeps,
    recordRequests,
    relayEngineRequests,
    followNodeTest,
    followJest,
    followVitest,
    followVitestMain,
    followMocha,
    followPlaywright,
    followPlaywrightMain,
];
function install(settings) {
    learnRunnerPackages(settings.runner_packages);
    const journal = new Journal(settings);
    for (const part of PARTS)
        ignoreErrors(() => part(journal));
}

module.exports = __webpack_exports__;
/******/ })()
;