// The lines of the watcher, the hooks and the relay, which see the suite from the inside.
import * as v from 'valibot';
import { PHASES, RECORDERS } from '../../model/profile.js';
import { line, maybe, mode, number, pids, proc, site, text, timed, within } from './fields.js';

export const PROBE_LINES = [
  // From the watcher: a command that went through a shim. `ancestors` starts with its own pid.
  line('exec', {
    ...timed,
    ancestors: pids,
    argv: v.array(text),
    cwd: text,
    env: v.record(text, text),
    /** Only shells stand above it in its suite or bats test, so every sleep near it is a command that the shim sees. */
    under_shells: maybe(v.boolean()),
    /** How many of the processes above it are shells that wait for it, and so end after it. */
    waiting: maybe(number),
    /** The shell script that ran it. */
    script: maybe(text),
    /** That script is a Makefile. */
    from_make: maybe(v.boolean()),
    /** The test runner ran it for itself, as bats does to wait for a free slot. */
    by_runner: maybe(v.boolean()),
    /** The `&` job that it is a part of, as `wait` lines name it. */
    job: maybe(text),
    /** The id of its `test-process` line. */
    test_process: maybe(text),
  }),
  // A process that is one test, as under bats.
  line('test-process', { ...timed, env: v.record(text, text), environment: maybe(text) }),

  // From the watcher and the sampler: the process that runs the tests of a Go package, in that package's folder.
  line('go-package', { ...timed, pid: number, name: text, cwd: text }),

  // From the hooks in Python and Node.
  line('process', {
    proc,
    t: number,
    recorder: v.picklist(RECORDERS),
    /** The test runner, once the process is known to run one. */
    runner: maybe(text),
    ancestors: pids,
    worker: maybe(text),
  }),
  // A test runner has started. `environment` is a keyed hash, and `variant` is the name of a tox environment.
  line('launch', { ...timed, proc, environment: maybe(text), variant: maybe(text) }),
  line('open', {
    ...timed,
    proc,
    kind: v.picklist(['test', 'fixture', 'collection', 'file']),
    name: text,
    phase: maybe(v.picklist(PHASES)),
    /** The same for all phases of one attempt. */
    attempt: maybe(text),
    /** The same for all attempts that the runner calls one test. A first attempt may leave it to its `attempt`. */
    series: maybe(text),
    /** The runner's project that the test is run for. */
    variant: maybe(text),
    /** The attempt of the test that this one is a subtest of. */
    parent: maybe(text),
    within,
    scope: maybe(text),
    file: maybe(text),
    location: maybe(text),
  }),
  // From the Python hook: the phases and function fixtures of the test whose `open` has the id `attempt`. Each stage
  // lasts from its time until the next. Its name is `between`, or a phase or `unknown` and then perhaps a space and a
  // fixture. One attempt may have many such lines.
  line('stages', { attempt: text, times: v.array(number), names: v.array(text) }),
  // From the Python hook: where a function fixture is defined. `key` is what stages call it.
  line('fixture', { key: text, name: text, location: maybe(text) }),
  line('sleep', {
    ...timed,
    proc,
    ...site,
    requested: maybe(number),
    /** The installed package that `caller` called, and that made the sleep. */
    package: maybe(text),
    daemon_thread: maybe(text),
    /** It is a pause of the runner's own poll, such as `vi.waitFor`. */
    in_poll: maybe(v.boolean()),
    /** Its timer's callback does more than settle a promise, so it may be a deadline that nobody called off. */
    unsure: maybe(v.boolean()),
  }),
  line('spawn', {
    ...timed,
    proc,
    /** Unknown for a blocking spawn, which is written before it starts. */
    pid: maybe(number),
    ...site,
    /** Only if it mentions docker. */
    argv: maybe(v.array(text)),
    cwd: maybe(text),
    mode,
  }),
  // HTTP requests from one line to one `HOST:PORT`. They were made among others until `until`, and took `seconds` in
  // all. A hook gives each such line a `t` so that they do not overlap.
  line('requests', {
    ...{ proc, t: number, until: number, seconds: number, count: number, address: text },
    /** The status of 400 or more that all of them got, or 0 if none got an answer. */
    failure: maybe(number),
    ...site,
  }),

  // From the watcher and the hooks: a shell or a test is blocked on a job, a spawn or a request.
  line('wait', {
    ...timed,
    on: text,
    proc: maybe(proc),
    /** This is no wait. It says that there may be some that cannot be timed, as on another thread. */
    unseen: maybe(v.boolean()),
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
    argv: v.array(text),
    operation: text,
    image: maybe(text),
    targets: maybe(v.array(text)),
    options: maybe(text),
    grace_s: maybe(number),
    detached: maybe(v.boolean()),
    follows: maybe(v.boolean()),
    open_ended: maybe(v.boolean()),
    from_cli: maybe(v.boolean()),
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
    outcome: maybe(v.picklist(['passed', 'failed', 'skipped'])),
    status: maybe(number),
    /** The container that a request made. */
    container: maybe(text),
    /** It was started in the background and not waited for, or it was called off. */
    unawaited: maybe(v.boolean()),
    /** Ctrl-C reached the process that was waiting for it. */
    interrupted: maybe(v.boolean()),
  }),
] as const;
