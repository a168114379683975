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

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: ./build/js/probes/node/call-site.js
// Finds the line of the user's code behind a sleep, a spawn or a request.

const FRAMES = 60;
const FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/)?\/.*?|node:.*?):(\d+):\d+\)?$/;
const OURS = /\/docker-test-profile-\w+\/node_modules\/hooks\.cjs$/;
const EXEC_FILE = /\bexecFile\b.* \(node:child_process:/;
const LAUNCHERS = 'npm|corepack';
const INSTALLED = /.*\/node_modules\//;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
let runner = /^node:/;
/** `packages` is a pattern for the names of the packages that test runners are made of. */
function learnRunnerPackages(packages) {
    runner = new RegExp(`^node:|/node_modules/(?:${packages}|${LAUNCHERS})/`);
}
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

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:worker_threads"
const external_node_worker_threads_namespaceObject = require("node:worker_threads");
;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = require("node:async_hooks");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: ./build/js/model/errors.js
/** The result of `work`, or undefined if it throws. It is for work that may fail for reasons that need no telling. */
function errors_ignoreErrors(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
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

;// CONCATENATED MODULE: ./build/js/probes/shared/loss-marker.js
// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.


// Taken now, because a suite may mock `fs` later.
const truncate = external_node_fs_namespaceObject.truncateSync;
function lossMarkerPath(journalPath) {
    return `${journalPath}.intact`;
}
/** Throws on a disk that is full already. */
function createLossMarker(journalPath) {
    writeFileSync(lossMarkerPath(journalPath), '1');
    chmodSync(lossMarkerPath(journalPath), 0o622);
}
/** It fails if the run is over or its folder is gone, and that counts as a loss too. */
function markLoss(journalPath) {
    errors_ignoreErrors(() => truncate(lossMarkerPath(journalPath)));
}
function isJournalComplete(journalPath) {
    return ignoreErrors(() => statSync(lossMarkerPath(journalPath)).size > 0) ?? false;
}

;// CONCATENATED MODULE: ./build/js/probes/shared/journal-writer.js



// Taken now, because a suite may mock `fs` later.
const [journal_writer_open, write, journal_writer_close] = [external_node_fs_namespaceObject.openSync, external_node_fs_namespaceObject.writeSync, external_node_fs_namespaceObject.closeSync];
function openJournal(journalPath) {
    return journal_writer_open(journalPath, external_node_fs_namespaceObject.constants.O_WRONLY | external_node_fs_namespaceObject.constants.O_APPEND);
}
/**
 * Appends with one write, so lines of different processes never mix, and says whether it could. The newline in front
 * keeps a torn line from taking this one with it.
 */
function writeLine(descriptor, line) {
    const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
    return errors_ignoreErrors(() => write(descriptor, bytes)) === bytes.length;
}
/** It never throws, never creates the file, and leaves no descriptor open for the suite to find. */
function appendLine(journalPath, line) {
    const descriptor = errors_ignoreErrors(() => openJournal(journalPath));
    if (descriptor === undefined || !errors_ignoreErrors(() => writeLine(descriptor, line)))
        markLoss(journalPath);
    if (descriptor !== undefined)
        errors_ignoreErrors(() => journal_writer_close(descriptor));
}

;// CONCATENATED MODULE: ./build/js/probes/node/journal.js
// This process's lines of the journal. It says nothing until it has something to record.






const MAX_ANCESTORS = 64;
// A fault of the recorder costs a record and never a test, so every part of the hook uses this.

function ancestors() {
    const chain = [process.pid];
    for (let pid = process.ppid; pid > 1 && chain.length < MAX_ANCESTORS;) {
        chain.push(pid);
        const status = errors_ignoreErrors(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/stat`, 'latin1')) ?? '';
        pid = parseInt(status.replace(/.*\) \S /s, ''));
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
    name = `node${process.pid}.${external_node_worker_threads_namespaceObject.threadId}-${Math.floor(this.startedAt * 1000)}`;
    introduced = false;
    runner;
    serial = 0;
    constructor(settings) {
        this.settings = settings;
    }
    get proc() {
        if (!this.introduced) {
            this.introduced = true;
            this.introduce();
            process.once('exit', () => this.end(`${this.name}:`));
        }
        return this.name;
    }
    get within() {
        return this.testContext.getStore()?.attempt.id;
    }
    nameRunner(runner) {
        if (runner === this.runner)
            return;
        this.runner = runner;
        if (this.introduced)
            this.introduce();
    }
    newId() {
        return `${this.proc}:${++this.serial}`;
    }
    open(fields) {
        if (!this.runsTests) {
            // Tells the `env` shim that what runs below this process is a test's own business.
            errors_ignoreErrors(() => (0,external_node_fs_namespaceObject.writeFileSync)(`${this.settings.test_markers}/${process.pid}`, ''));
            this.runsTests = true;
        }
        const id = this.newId();
        this.append({ k: 'open', id, t: now(), proc: this.proc, within: this.within, ...fields });
        return id;
    }
    /** The time of an activity that is about to start. */
    activityTime() {
        errors_ignoreErrors(() => this.beforeActivity?.());
        return now();
    }
    activity(t, line) {
        const id = this.newId();
        this.append({ ...line, id, t, proc: this.proc, within: this.within });
        return id;
    }
    /** Starts a wait for what has the name `on`. */
    wait(on) {
        const id = this.newId();
        this.append({ k: 'wait', id, t: now(), on });
        return id;
    }
    hangUp(on, last_output) {
        this.append({ k: 'hang-up', t: now(), on, last_output });
    }
    end(id, fields = {}) {
        if (id !== undefined)
            this.append({ k: 'end', id, t: now(), ...fields });
    }
    introduce() {
        const { name: proc, startedAt: t, runner } = this;
        this.append({ k: 'process', proc, t, recorder: 'node', runner, ancestors: ancestors() });
    }
    append(line) {
        appendLine(this.settings.journal, line);
    }
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./build/js/probes/node/wrap.js
/** Through a proxy, so that the function keeps its name, its length and its `util.promisify` form. */
function wrap(owner, name, around) {
    owner[name] = new Proxy(owner[name], {
        apply: (real, self, args) => around((changed = args) => Reflect.apply(real, self, changed), args, self),
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/spawns.js
// Notes where each child process was started. The shim's records are joined to these by pid.







function toExitCode({ status, signal }) {
    return signal ? -external_node_os_namespaceObject.constants.signals[signal] : (status ?? undefined);
}
const BLOCKING_SPAWNS = ['spawnSync', 'execSync', 'execFileSync'];
function argvOfBlocking(name, [file, ...rest]) {
    const words = [file, ...(Array.isArray(rest[0]) ? rest[0] : [])].map(String);
    const usesShell = name === 'execSync' || rest.some((options) => options?.shell);
    return usesShell ? ['sh', '-c', words.join(' ')] : words;
}
function mentionsDocker(argv) {
    return argv.some((word) => word.includes('docker'));
}
/** Returns what tells when the child last wrote. A listener for `data` would start its output flowing. */
function followOutput({ stdout, stderr }) {
    let last;
    for (const pipe of [stdout, stderr].filter((stream) => stream !== null)) {
        Object.defineProperty(pipe, 'push', { value: Reflect.get(pipe, 'push'), writable: true, configurable: true });
        wrap(pipe, 'push', (callThrough) => {
            last = errors_ignoreErrors(now);
            return callThrough();
        });
    }
    return () => last;
}
/** Returns a table for the running children: by pid, what to do when the suite signals one. */
function followKills() {
    const onKill = new Map();
    wrap(external_node_child_process_namespaceObject.ChildProcess.prototype, 'kill', (callThrough, [signal], child) => {
        if (signal !== 0)
            errors_ignoreErrors(() => onKill.get(child.pid)?.());
        return callThrough();
    });
    // A negative pid names the child's process group.
    wrap(process, 'kill', (callThrough, [pid, signal]) => {
        if (signal !== 0)
            errors_ignoreErrors(() => onKill.get(Math.abs(Number(pid)))?.());
        return callThrough();
    });
    return onKill;
}
function recordSpawns(journal) {
    const onKill = followKills();
    const write = (t, pid, argv, cwd) => {
        const { caller, origin, inExecFile } = callSite();
        const mode = pid === undefined ? 'blocking' : inExecFile ? 'callback' : 'async';
        // Only a command that mentions docker is written down: it may be one that passes the shim by.
        const docker = mentionsDocker(argv) && { argv, cwd };
        return journal.activity(t, { k: 'spawn', pid, mode, caller, origin, ...docker });
    };
    // `spawn`, `exec`, `execFile` and `fork` all end up here.
    wrap(external_node_child_process_namespaceObject.ChildProcess.prototype, 'spawn', (callThrough, [options], self) => {
        const t = journal.activityTime();
        const result = callThrough();
        errors_ignoreErrors(() => {
            const child = self;
            if (child.pid === undefined)
                return;
            const { cwd } = options;
            const id = write(t, child.pid, child.spawnargs, typeof cwd === 'string' ? cwd : undefined);
            const lastOutput = mentionsDocker(child.spawnargs) ? errors_ignoreErrors(() => followOutput(child)) : undefined;
            onKill.set(child.pid, () => journal.hangUp(id, lastOutput?.()));
            child.once('exit', (status, signal) => {
                onKill.delete(child.pid);
                journal.end(id, { code: toExitCode({ status, signal }) });
            });
        });
        return result;
    });
    for (const name of BLOCKING_SPAWNS) {
        wrap(external_node_child_process_namespaceObject, name, (callThrough, args) => {
            const id = errors_ignoreErrors(() => write(journal.activityTime(), undefined, argvOfBlocking(name, args)));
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
                errors_ignoreErrors(() => journal.end(id, { code: toExitCode(ending), unawaited: ending.pid === 0 || undefined }));
            }
        });
    }
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
}

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: ./build/js/docker/flags.js
// Just enough of the docker CLI's grammar to tell options from operands.
function withValueFlags(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => names.has(flag), interspersed };
}
function withSwitches(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => !names.has(flag), interspersed };
}
const flags_GLOBAL_GRAMMAR = withValueFlags('--config -c --context -H --host -l --log-level --tlscacert --tlscert --tlskey --builder', false);
const flags_COMPOSE_GRAMMAR = withValueFlags('-f --file -p --project-name --profile --env-file --project-directory --workdir --ansi --parallel --progress ' +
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
function flags_chooseGrammar(operation) {
    return GRAMMARS.get(operation) ?? DEFAULT_GRAMMAR;
}
function flags_parseArguments(words, grammar) {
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
function flags_flagValue({ flags }, ...names) {
    return flags.findLast((flag) => names.includes(flag.name))?.value;
}
function flags_hasFlag({ flags }, ...names) {
    return flags.some((flag) => names.includes(flag.name) && !/^(?:false|f|0)$/i.test(flag.value ?? ''));
}

;// CONCATENATED MODULE: ./build/js/docker/operations.js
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
    return operations_does(operation, 'builds') || (isCompose(operation) && operations_does(operation, 'creates'));
}
/** Whether the operation has any of these effects. */
function operations_does(operation, ...wanted) {
    const effects = EFFECTS.get(operation) ?? EFFECTS.get(operation.replace('compose ', ''));
    return effects?.some((effect) => wanted.includes(effect)) ?? false;
}

;// CONCATENATED MODULE: ./build/js/docker/command.js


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
    const top = parseArguments(programName(program) === 'docker-compose' ? ['compose', ...words] : words, GLOBAL_GRAMMAR);
    const [first, ...rest] = top.operands;
    if (first === undefined) {
        return { operation: hasFlag(top, '-v', '--version') ? 'version' : 'help', groupFlags: [], rest };
    }
    if (!COMMAND_NAME.test(first))
        return { operation: 'unknown', groupFlags: [], rest: [] };
    if (!GROUPS.has(first))
        return { operation: ALIASES.get(first) ?? first, groupFlags: [], rest };
    const group = parseArguments(rest, first === 'compose' ? COMPOSE_GRAMMAR : GLOBAL_GRAMMAR);
    const [spelled, ...operands] = group.operands;
    if (spelled === undefined) {
        return { operation: hasFlag(group, '-v', '--version') ? `${first} version` : first, groupFlags: [], rest: [] };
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
    const args = parseArguments(rest, chooseGrammar(operation));
    return {
        operation,
        targets: findTargets(operation, args),
        follows: follows(operation, args),
        ...(does(operation, 'stops') && { grace_s: parseGrace(flagValue(args, '-t', '--time', '--timeout')) }),
        ...((operation === 'run' || operation === 'create') && describeStart(operation, args)),
        ...((operation === 'build' || operation === 'pull') && describeImageWork(operation, args, directory)),
        ...(operation === 'buildx bake' && describeBake(args, directory)),
        ...(['compose up', 'compose build', 'compose pull'].includes(operation) && {
            options: JSON.stringify([operation, directory, groupFlags.filter(notProjectName), rest]),
            detached: operation === 'compose up' && hasFlag(args, '-d', '--detach', '--wait') ? true : undefined,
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
    const detached = operation === 'create' || hasFlag(args, '-d', '--detach');
    // A throwaway container's command is what an exec would run instead, so it is no option of the container.
    const flags = args.flags
        .filter(({ name }) => !IDENTITY_FLAGS.has(name))
        .map(({ name, value = '' }) => name === '-p' || name === '--publish' ? `-p ${value.slice(value.lastIndexOf(':') + 1)}` : `${name} ${value}`);
    // The name may turn up again, as a host name, an alias or a label.
    const own = flagValue(args, '--name');
    const nameless = flags.map((flag) => own && /^(?:-h|--hostname|--network-alias|-l|--label) /.test(flag) ? flag.replaceAll(own, '') : flag);
    return { image, detached, options: JSON.stringify([image, detached, nameless.sort(), detached ? command : []]) };
}
function describeImageWork(operation, args, directory) {
    const flags = args.flags.filter(({ name }) => !BUILD_OUTPUT_FLAGS.has(name));
    if (operation === 'pull')
        return { image: args.operands[0], options: JSON.stringify([flags, args.operands]) };
    const image = flagValue(args, '-t', '--tag');
    // What comes on stdin is not seen, so two such builds cannot be called equal.
    const readsStdin = args.operands.includes('-') || flagValue(args, '-f', '--file') === '-';
    return { image, options: readsStdin ? undefined : JSON.stringify([directory, flags, args.operands]) };
}
/** A bake that only prints builds nothing, and a definition on stdin is not seen. */
function describeBake(args, directory) {
    const readsStdin = args.flags.some(({ name, value }) => ['-f', '--file'].includes(name) && value === '-');
    if (readsStdin || hasFlag(args, '--print', '--list', '--check', '--call'))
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
        targets = [flagValue(args, '--name') ?? ''].filter(Boolean);
    return targets.length > 0 ? targets.map(shortReference) : undefined;
}
/** A container id as `docker ps` shows it; names stay as they are. */
function shortReference(reference) {
    return /^[0-9a-f]{64}$/.test(reference) ? reference.slice(0, 12) : reference;
}
function follows(operation, args) {
    const verb = operation.replace(/^(?:compose|service) /, '');
    if (verb === 'logs')
        return hasFlag(args, '-f', '--follow');
    if (verb === 'events')
        return !hasFlag(args, '--until');
    if (operation === 'compose watch')
        return true;
    return verb === 'stats' && !hasFlag(args, '--no-stream');
}

;// CONCATENATED MODULE: ./build/js/probes/shared/settings.js
/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
const TAG_HEADER = 'X-Docker-Test-Profile';
const OWN_REQUEST = 'profiler';
const WATCHER_SOCKET = 'watcher.sock';
const TEST_MARKERS = 'testing';
/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';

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

;// CONCATENATED MODULE: ./build/js/probes/node/variables.js
// Hides our variables from this process's code, and hands them to the children that need them.






const SCRIPT_BYTES = 1 << 16;
const SCRIPTS_READ = 8;
/** A word that names a script, or `make`, which reads one. */
const SCRIPT_WORD = /(?<![\w./-])(?:[\w./-]+\.(?:sh|bash|mk)|\.\/[\w./-]+|make)(?![\w./-])/g;
// Taken now, because a suite may mock `fs` later.
const [variables_open, read, variables_close, variables_link, stat] = [external_node_fs_namespaceObject.openSync, external_node_fs_namespaceObject.readSync, external_node_fs_namespaceObject.closeSync, external_node_fs_namespaceObject.linkSync, external_node_fs_namespaceObject.statSync];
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
function readStart(path) {
    if (!stat(path, { throwIfNoEntry: false })?.isFile())
        return undefined;
    const descriptor = variables_open(path, 'r');
    try {
        const buffer = Buffer.allocUnsafe(SCRIPT_BYTES);
        return buffer.toString('latin1', 0, read(descriptor, buffer, 0, SCRIPT_BYTES, 0));
    }
    finally {
        variables_close(descriptor);
    }
}
/** The text of the child's program if that is a script, and then of the scripts that its arguments name. */
function readScripts({ argv: [program = '', ...rest], cwd, env }) {
    const readAt = (...parts) => errors_ignoreErrors(() => readStart((0,external_node_path_namespaceObject.resolve)(typeof cwd === 'string' ? cwd : '', ...parts)));
    let own;
    for (const folder of program.includes('/') ? [''] : (env.PATH ?? '').split(':'))
        own ??= readAt(folder, program);
    const words = `${(0,external_node_path_namespaceObject.basename)(program)} ${rest.join(' ')}`.match(SCRIPT_WORD) ?? [];
    const named = words.slice(0, SCRIPTS_READ).map((word) => readAt(word === 'make' ? 'Makefile' : word));
    return [own?.startsWith('#!') ? own : '', ...named].join('\n');
}
/** An environment that the suite made from ours would have had our variables in it. One made anew would not. */
function isCopyOfOurs(env) {
    const names = Object.keys(process.env);
    return names.filter((name) => name in env).length > names.length / 2;
}
function isNeeded(variable, child, scripts) {
    // A flag that this process was started with, and passes on, has done already whatever it does to the variable.
    const command = child.argv.filter((word) => !process.execArgv.includes(word)).join(' ');
    const value = child.env[variable.name];
    const programs = new RegExp(variable.programs, 'i');
    const text = `${command}\n${scripts}`;
    if (new RegExp(variable.refused).test(`${command} ${value ?? ''}`))
        return false;
    if (value === undefined && new RegExp(variable.reads_file).test(command))
        return false;
    if (programs.test(`${child.argv[0] ?? ''} ${scripts.split('\n', 1)[0] ?? ''}`))
        return true;
    // The child is a shell or a launcher. If it looks at the variable, only a shim can add ours unnoticed.
    if (text.includes(variable.name)) {
        for (const [from, to] of variable.spare_shims)
            errors_ignoreErrors(() => variables_link(from, to));
        if (text.replace(new RegExp(variable.writes, 'g'), '').includes(variable.name))
            return false;
    }
    return (variable.reach === 'suite' && isCopyOfOurs(child.env)) || programs.test(text);
}
/** The variables to set for a child, on top of the environment that the suite gives it. */
function chooseVariables(child, { settings }) {
    if (isDockerProgram(child.argv[0] ?? ''))
        return {};
    const scripts = child.argv[0] === process.execPath ? '' : readScripts(child);
    const added = settings.variables
        .filter((variable) => isNeeded(variable, child, scripts))
        .map((variable) => [variable.name, addOurPart(variable, child.env[variable.name])]);
    return Object.fromEntries(added.filter(([, value]) => value !== undefined));
}

;// CONCATENATED MODULE: ./build/js/probes/node/children.js
// Adds our variables to each way of starting a child process or a worker thread.







function addToPairs(options, journal) {
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    const added = chooseVariables({ argv: [options.file, ...options.args.slice(1)], cwd: options.cwd, env }, journal);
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
    const added = chooseVariables({ argv: argvOfBlocking(name, args), cwd: options.cwd, env }, journal);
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
    return { ...options, env: { ...env, ...chooseVariables({ argv: [process.execPath], cwd: '', env }, journal) } };
}
function passVariablesOn(journal) {
    hideVariables(journal);
    wrap(external_node_child_process_namespaceObject.ChildProcess.prototype, 'spawn', (callThrough, [options]) => {
        errors_ignoreErrors(() => addToPairs(options, journal));
        return callThrough();
    });
    for (const name of BLOCKING_SPAWNS) {
        wrap(external_node_child_process_namespaceObject, name, (callThrough, args) => callThrough(errors_ignoreErrors(() => addToArguments(name, args, journal))));
    }
    external_node_worker_threads_namespaceObject.Worker = new Proxy(external_node_worker_threads_namespaceObject.Worker, {
        construct: (real, [file, options], subclass) => Reflect.construct(real, [file, errors_ignoreErrors(() => addToWorker(options, journal)) ?? options], subclass),
    });
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: ./build/js/probes/node/modules.js
// Sees CommonJS modules as Node loads them.



/**
 * Not through `Module._load`: a frame of ours between a package and its `require` makes Node print the deprecation
 * warnings that it keeps quiet for packages.
 */
function afterLoading(path, visit) {
    wrap(external_node_module_namespaceObject.prototype, 'load', (callThrough, [file], module) => {
        const result = callThrough();
        if (typeof file === 'string' && path.test(file))
            errors_ignoreErrors(() => visit(module));
        return result;
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/log-waits.js
// Testcontainers leaves its request for the logs open once the line that it waits for has come. So the relay cannot
// tell when that wait ends, and it is timed here.




const aliases = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
const followed = new WeakSet();
/** The name that the journal has for a request that is made now, if Testcontainers is waiting for a log line. */
function findLogWait() {
    return aliases.getStore();
}
function follow(exports, journal) {
    const { prototype } = exports.LogWaitStrategy;
    if (followed.has(prototype))
        return;
    followed.add(prototype);
    wrap(prototype, 'waitUntilReady', (callThrough) => {
        const alias = journal.newId();
        const id = journal.wait(alias);
        return aliases.run(alias, callThrough).finally(() => journal.end(id));
    });
}
function followLogWaits(journal) {
    afterLoading(/\/testcontainers\/.*\/log-wait-strategy\.js$/, ({ exports }) => follow(exports, journal));
}
function followLogWaitsInJest(runtime, journal) {
    wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
        const exports = callThrough();
        if (wanted === './log-wait-strategy')
            errors_ignoreErrors(() => follow(exports, journal));
        return exports;
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/sdk-sites.js
// dockerode and Testcontainers send a request after the stack that asked for it is gone. This takes the call site
// where they let go of the stack, and carries it to the request.





const SDK_ENTRY_POINTS = [
    { name: 'docker-modem', file: /\/docker-modem\/lib\/modem\.js$/, methods: ['dial'] },
    { name: 'dockerode', file: /\/dockerode\/lib\/docker\.js$/, methods: ['run', 'buildImage'] },
    // Testcontainers stops a container, and looks for an image, under a lock.
    { name: 'async-lock', file: /\/async-lock\/lib\/index\.js$/, methods: ['acquire'] },
];
const carried = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
const sdk_sites_followed = new WeakSet();
function siteOrCarried() {
    const site = callSite();
    const earlier = site.caller === undefined ? carried.getStore() : undefined;
    return earlier ? { ...site, caller: earlier.caller, origin: earlier.origin } : site;
}
function carryThrough(exports, methods) {
    const { prototype } = exports;
    if (sdk_sites_followed.has(prototype))
        return;
    sdk_sites_followed.add(prototype);
    for (const method of methods) {
        wrap(prototype, method, (callThrough) => carried.run(errors_ignoreErrors(siteOrCarried), callThrough));
    }
}
function carrySdkSites() {
    for (const { file, methods } of SDK_ENTRY_POINTS)
        afterLoading(file, ({ exports }) => carryThrough(exports, methods));
}
function carrySdkSitesInJest(runtime) {
    wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
        const exports = callThrough();
        const stop = SDK_ENTRY_POINTS.find(({ name }) => name === wanted);
        if (stop)
            errors_ignoreErrors(() => carryThrough(exports, stop.methods));
        return exports;
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/engine-requests.js
// Sends connections for the engine's socket to the relay, and tags each request with its process and line, so that
// the relay can tell workers apart.








// Taken now, because a suite may mock `fs` later.
const [access, engine_requests_stat] = [external_node_fs_namespaceObject.accessSync, external_node_fs_namespaceObject.statSync];
/** Files are compared, since /var/run is a link. It throws if the engine is gone, or this user may not use the relay. */
function goesToRelay(path, { engine_socket, relay_socket }) {
    if (typeof path !== 'string' || path === relay_socket)
        return path === relay_socket;
    const [given, engine] = [engine_requests_stat(path), engine_requests_stat(engine_socket)];
    access(relay_socket, external_node_fs_namespaceObject.constants.W_OK);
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
function relayEngineRequests(journal) {
    const { settings } = journal;
    if (!settings.relay_socket)
        return;
    wrap(external_node_net_namespaceObject.Socket.prototype, 'connect', (callThrough, args) => callThrough(errors_ignoreErrors(() => redirectConnection(args, settings))));
    // Not imported above: it takes milliseconds to load, which a run without the relay is spared.
    const http = (0,external_node_module_namespaceObject.createRequire)(process.execPath)('node:http');
    wrap(http, 'request', (callThrough) => {
        const request = callThrough();
        errors_ignoreErrors(() => {
            if (!goesToRelay(request.socketPath, settings) || request.hasHeader(TAG_HEADER))
                return;
            journal.activityTime();
            const { caller, origin } = siteOrCarried();
            const tag = { proc: journal.proc, caller, origin, within: journal.within, mode: 'async', alias: findLogWait() };
            request.setHeader(TAG_HEADER, encodeURIComponent(JSON.stringify(tag)));
        });
        return request;
    });
    (0,external_node_module_namespaceObject.syncBuiltinESMExports)();
    carrySdkSites();
    followLogWaits(journal);
}

;// CONCATENATED MODULE: external "node:timers"
const external_node_timers_namespaceObject = require("node:timers");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
    wrap(promise, 'race', (callThrough) => {
        for (const callOff of justStarted.splice(0))
            callOff();
        return callThrough();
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
        const id = errors_ignoreErrors(() => {
            const resolves = resolvesPromise(callback, values[0]);
            return resolves && start(delay, resolves === 'also' || undefined);
        });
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
        const id = errors_ignoreErrors(() => start(delay));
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

;// CONCATENATED MODULE: ./build/js/probes/node/spans.js

const contexts = new WeakMap();
class Attempt {
    journal;
    id;
    span;
    constructor(journal, test) {
        this.journal = journal;
        this.id = journal.newId();
        this.span = journal.open({ kind: 'test', phase: 'call', attempt: this.id, ...test });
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

;// CONCATENATED MODULE: ./build/js/probes/node/jest.js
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
        else if (test && name === 'test_start') {
            const attempt = new Attempt(journal, { name: titleOf(namesOf(test)), file });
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
        const [, , environment, runtime, file] = args;
        if (journal.settings.relay_socket) {
            errors_ignoreErrors(() => carrySdkSitesInJest(runtime));
            errors_ignoreErrors(() => followLogWaitsInJest(runtime, journal));
        }
        const span = errors_ignoreErrors(() => {
            journal.nameRunner('jest');
            const onEvent = eventHandler(journal, file);
            const theirs = environment.handleTestEvent?.bind(environment);
            environment.handleTestEvent = (event, state) => {
                errors_ignoreErrors(() => onEvent(event));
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

;// CONCATENATED MODULE: ./build/js/probes/node/node-test.js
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
        if ((test.parent?.concurrency ?? 1) > 1 || this.journal.within)
            attempt.isolate(test);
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
function node_test_follow(prototype, follower) {
    wrap(prototype, 'run', (callThrough, _, test) => {
        const afterwards = errors_ignoreErrors(() => follower.onRun(test));
        const running = callThrough();
        if (afterwards)
            errors_ignoreErrors(() => void running.then(afterwards, afterwards));
        return running;
    });
    // Before, since it starts the next test.
    wrap(prototype, 'postRun', (callThrough, _, test) => {
        errors_ignoreErrors(() => follower.onEnd(test));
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
            errors_ignoreErrors(() => {
                if (resource.constructor.name !== 'Test')
                    return;
                journal.nameRunner('node:test');
                const file = runsOthers ? undefined : script;
                if (file)
                    openFile(journal, file);
                node_test_follow(Object.getPrototypeOf(resource), new Follower(journal, file));
            });
        },
    }).enable();
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./build/js/probes/node/vitest-polls.js
// Records the pauses of `vi.waitFor`, `vi.waitUntil` and `expect.poll`. Their timers fire with no line of the user's on
// the stack, so a pause is taken as the time from the end of one try to the start of the next.





const vitest_polls_followed = new WeakSet();
function timePauses([probe, options, ...rest], journal) {
    const { caller, origin } = callSite();
    const { interval } = (options ?? {});
    const requested = typeof interval === 'number' && Number.isFinite(interval) ? interval / 1000 : undefined;
    let pausedAt;
    const pause = () => void (pausedAt = errors_ignoreErrors(now));
    const timed = { probe: probe };
    wrap(timed, 'probe', (callThrough) => {
        errors_ignoreErrors(() => {
            journal.activityTime();
            if (pausedAt === undefined)
                return;
            journal.end(journal.activity(pausedAt, { k: 'sleep', caller, origin, requested, package: 'vitest', in_poll: true }));
        });
        try {
            const result = callThrough();
            if (external_node_util_namespaceObject.types.isPromise(result))
                result.then(pause, pause);
            return result;
        }
        finally {
            pause();
        }
    });
    return [timed.probe, options, ...rest];
}
function followPolls({ vi, expect }, journal) {
    if (vitest_polls_followed.has(vi))
        return;
    vitest_polls_followed.add(vi);
    const around = (callThrough, args) => callThrough(errors_ignoreErrors(() => timePauses(args, journal)));
    wrap(vi, 'waitFor', around);
    wrap(vi, 'waitUntil', around);
    wrap(expect, 'poll', around);
}

;// CONCATENATED MODULE: ./build/js/probes/node/vitest.js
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
    hooks = new Map();
    file;
    constructor(journal) {
        this.journal = journal;
    }
    onCurrent({ current, filepath }) {
        for (const task of this.hooks.keys())
            if (!this.running.has(task))
                this.closeHook(task);
        this.finishTests(current === undefined);
        const path = current && (current.filepath ?? this.file?.path ?? filepath);
        if (path !== this.file?.path) {
            this.journal.end(this.file?.span);
            this.file = path === undefined ? undefined : { path, span: openFile(this.journal, path) };
        }
        // The file becomes the current task again after each of its top-level tests.
        if (current?.filepath !== undefined && current.tasks?.length && !this.known.has(current)) {
            this.known.add(current);
            this.noteSkipped(current);
        }
        if (current?.type === 'test' && !this.running.has(current))
            this.running.set(current, { task: current, attempt: this.attemptAt(current), retries: 0 });
        // vitest names the task just before its first `await`, so all that follows from there inherits the context.
        const context = current?.concurrent ? this.running.get(current) : undefined;
        if (context ?? this.journal.within)
            this.journal.testContext.enterWith(context);
    }
    /** Hooks and retries show only in a task's result, so their spans start with their first call or sleep. */
    onActivity({ current }) {
        const own = this.journal.testContext.getStore()?.task;
        const task = own && this.running.has(own) ? own : current;
        if (!task)
            return;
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
        return new Attempt(this.journal, { name: titleOf(vitest_namesOf(test)), file: this.file?.path });
    }
    closeHook(task) {
        this.journal.end(this.hooks.get(task)?.span);
        this.hooks.delete(task);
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
        journal.nameRunner('vitest');
        let { current } = state;
        define(state, 'current', {
            configurable: true,
            enumerable: true,
            get: () => current,
            set(task) {
                current = task;
                errors_ignoreErrors(() => follower.onCurrent(state));
            },
        });
        journal.beforeActivity = () => follower.onActivity(state);
    };
    // vitest defines the state, and does not assign it, so a setter would never be called.
    wrap(Object, 'defineProperty', (callThrough, [, name, descriptor]) => {
        if (name === '__vitest_worker__')
            errors_ignoreErrors(() => follow(descriptor.value));
        if (name === '__vitest_index__')
            errors_ignoreErrors(() => followPolls(descriptor.value, journal));
        return callThrough();
    });
}

;// CONCATENATED MODULE: ./build/js/probes/node/index.js









const PARTS = [
    passVariablesOn,
    recordSpawns,
    recordSleeps,
    relayEngineRequests,
    followNodeTest,
    followJest,
    followVitest,
];
function install(settings) {
    learnRunnerPackages(settings.runner_packages);
    const journal = new Journal(settings);
    for (const part of PARTS)
        errors_ignoreErrors(() => part(journal));
}

module.exports = __webpack_exports__;
/******/ })()
;