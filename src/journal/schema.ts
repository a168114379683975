// The journal: one JSON line for each thing that a recorder saw, written with one append.
// `t` is seconds on the clock that all recorders of a run share. Its commands are unmasked, but for the secrets
// that were known, in whose place it has references (`probes/shared/secrets.ts`).
import * as v from 'valibot';
import { ignoreErrors } from '../model/errors.js';
import { PHASES, PROGRAM_KINDS, RECORDERS } from '../model/profile.js';

/** The share of a core, in one sample, above which something is at work. */
export const BUSY_SHARE = 0.15;
/** However much there is to look at, samples come at least this often. */
export const LONGEST_SAMPLE_S = 1;

const text = v.string();
const number = v.number();
const maybe = v.optional;
const timed = { id: text, t: v.pipe(number, v.finite()) };
/** A hooked process: its pid, and its thread if that has tests of its own. */
const proc = text;
/** Where tests run at once in one process: the attempt in whose async context the line was written. */
const within = maybe(text);
const site = { caller: maybe(text), origin: maybe(text), within };
const pids = v.array(number);
/**
 * How a hooked process goes on after it has started something. `blocking`: it does not. `background`: it does, and its
 * `wait` lines say when it waited. `callback`: Node is to call back with the whole output. `async`: Node may await it.
 */
const mode = maybe(v.picklist(['blocking', 'background', 'callback', 'async']));
const health = {
  health_probes: maybe(number),
  /** From the end of the last health check that failed to the end of the one that passed. */
  health_gap: maybe(number),
  health_start_period: maybe(v.boolean()),
};

const definedStep = v.object({
  /** Its `id`, or the one that GitHub makes up for it. */
  id: text,
  name: maybe(text),
  uses: maybe(text),
  /** Its script, and the line on which that starts. */
  run: maybe(v.object({ text, line: number })),
  /** How it runs beside other steps, if it does. `until-cancelled` is a background step that a `cancel:` names. */
  flow: maybe(v.picklist(['parallel', 'background', 'until-cancelled'])),
});

function line<K extends string, E extends v.ObjectEntries>(kind: K, entries: E) {
  return v.object({ k: v.literal(kind), ...entries });
}

const journalLineSchema = v.variant('k', [
  // From the process that runs the suite.
  line('suite', {
    ...timed,
    started_at: text,
    command: v.union([text, v.array(text)]),
    recorders: v.array(v.picklist(RECORDERS)),
    /** No other job uses the engine, so all its new containers are this run's. */
    own_engine: maybe(v.boolean()),
    machine: maybe(v.object({ cpu_model: maybe(text), cores: number, memory_bytes: number })),
    /** The suite is the rest of a job. Its `t` is that of the first service, which may be before recording began. */
    job: maybe(v.object({ own_step: text, recording_from: number })),
  }),
  line('interrupt', { t: number, reason: v.picklist(['timeout', 'cancel']) }),
  line('finish', { t: number, exit_code: v.nullable(number), signal: v.nullable(text) }),
  line('problem', {
    problem: v.object({ code: v.string(), level: v.picklist(['warning', 'note']), message: v.string() }),
  }),
  // A variable of ours. `withheld` says why only shims added it, and finishes the sentence "... because".
  line('variable', { name: text, withheld: maybe(text) }),

  // From the job action. A step is sighted by the sampler at `t`, or by its own shell at `epoch` seconds since 1970.
  line('step', {
    name: text,
    t: maybe(number),
    epoch: maybe(text),
    /** The process that the runner started for it, and that process's script. */
    pid: maybe(number),
    script: maybe(text),
  }),
  // A step's process was alive at `since` and gone at `t`. If it was `cut_off`, the command that it waited for lived on.
  line('step-end', { pid: number, since: number, t: number, cut_off: maybe(v.boolean()) }),
  // The job as a workflow file defines it: its steps, and the line of each service.
  line('workflow', {
    path: text,
    steps: v.array(definedStep),
    services: v.record(text, number),
  }),
  line('service', {
    ...{ id: text, name: text, image: text, service: text },
    ...{ created_ms: number, started_ms: number, healthy_ms: maybe(number) },
    ...health,
  }),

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

  // From the engine's event stream.
  line('engine', { arch: text, version: maybe(text), storage_driver: maybe(text) }),
  line('container', {
    ...timed,
    action: text,
    name: text,
    image: text,
    signal: maybe(text),
    /** Our wall clock at `t`, less the engine's own time for the event: the delay, plus any skew between the two. */
    lag: maybe(number),
    compose: maybe(v.boolean()),
    service: maybe(text),
    /** The paths of its project's compose files, with commas between them. */
    compose_files: maybe(text),
    depends_on: maybe(v.array(text)),
    /** Testcontainers keeps it for reuse, or leaves it to its reaper. */
    stays: maybe(v.boolean()),
  }),
  // The engine tells only of the end of a pull, and only if it succeeded.
  line('pull', { t: number, lag: maybe(number), image: text }),
  line('container-facts', {
    id: text,
    architecture: maybe(text),
    /** Fingerprints of its command, and of all else that the engine was told about it. */
    cmd: maybe(text),
    config: maybe(text),
    /** The host's ports that it was told to take, and whether its settings turn a database's syncing off. */
    fixed_ports: maybe(v.array(number)),
    sync_off: maybe(v.boolean()),
    ...health,
    /** The settings of a health check that has declared it unhealthy. */
    health_interval: maybe(number),
    health_retries: maybe(number),
    /** It was left to a reaper, and none was running when the suite ended. */
    unreaped: maybe(v.boolean()),
    /** The engine went away while it existed, so its end may have gone unseen. */
    lost: maybe(v.boolean()),
    /** These come from the sampler, once for each time that the container ran. The first four are times. */
    listened: maybe(number),
    first_used: maybe(number),
    silent_until: maybe(number),
    entrypoint_ended: maybe(number),
    /** It exited while its entrypoint script was last seen, and no process was seen at work on its command. */
    command_unseen: maybe(v.boolean()),
    cpu: maybe(number),
    throttled: maybe(number),
    disk_wait: maybe(number),
    packets: maybe(number),
    volumes: maybe(v.array(text)),
    /** It runs where the kernel does not show it to us. */
    unseen: maybe(v.boolean()),
  }),

  // From the sampler: a container is running. The host reaches it at these `:PORT` and `IP:` parts of an address.
  line('container-address', { ...timed, name: text, title: text, addresses: v.array(text) }),
  // From the sampler: a program has started at `t`, and was first seen at `seen`. It has an `end` unless it lives on.
  line('program', {
    ...timed,
    seen: number,
    name: text,
    kind: v.picklist(PROGRAM_KINDS),
    parent: maybe(text),
    container: maybe(text),
    /** It is not below the container's first process. */
    exec: maybe(v.boolean()),
    /** A shell started it with `&`. */
    background: maybe(v.boolean()),
    /** A fingerprint of its command line. */
    fingerprint: maybe(text),
    /** The script that it runs. On the host this path is absolute. */
    script: maybe(text),
    /** These two are only for the host. `ancestors` starts with its own pid. */
    cwd: maybe(text),
    ancestors: maybe(pids),
  }),
  // From the sampler: the CPU seconds of the suite's processes and of each container, from `since` until `t`.
  line('sample', {
    t: number,
    since: number,
    cpu: maybe(number),
    containers: maybe(v.record(text, number)),
    /** The same for each `program` line. A wait for the disk counts too. */
    programs: maybe(v.record(text, number)),
    /** For how many of these seconds the machine's work would have kept all its cores busy. */
    load: maybe(number),
    /** How long some process of each container was waiting for the disk. */
    disk: maybe(v.record(text, number)),
    /** For each container that had TCP traffic: its packets, and the bytes of data that it took and sent. */
    traffic: maybe(v.record(text, v.object({ packets: number, took: number, sent: number }))),
    /** None of that traffic was the host's. */
    among_containers: maybe(v.boolean()),
    /** The host was taking data from the network. */
    downloading: maybe(v.boolean()),
    /** A process of the suite was waiting for a core or for the disk. */
    pressing: maybe(v.boolean()),
    /** The test runner with no hook that was running. */
    runner: maybe(text),
  }),
  // The seconds of the run in which the machine was short of each.
  line('pressure', { cpu: maybe(number), disk: maybe(number) }),

  // From BuildKit's history. Times that end in `_ms` are the builder's own, in milliseconds since 1970.
  line('buildkit-build', {
    start_ms: number,
    end_ms: maybe(number),
    images: v.array(text),
    project: maybe(text),
    service: maybe(text),
    target: maybe(text),
    build_args: v.record(text, text),
    /** The digest of the image that it gave. A build that skips the cache also has a fingerprint of its inputs. */
    digest: maybe(text),
    inputs: maybe(text),
    /** The paths that the client had. Only buildx notes them. */
    context: maybe(text),
    dockerfile: maybe(text),
    /** The Dockerfile's text. It and each step's `line` are known only for a build that succeeded. */
    source: maybe(text),
    context_bytes: maybe(number),
    steps: v.array(
      v.object({
        name: text,
        cached: v.boolean(),
        /** The steps that it builds on, by their index in this list. */
        inputs: maybe(v.array(number)),
        /** It fetched or sent something, and did not only look up an image's name. */
        transferred: maybe(v.boolean()),
        line: maybe(number),
        /** BuildKit may work on a step more than once, as when it resolves an image and later pulls it. */
        times: v.array(v.object({ start_ms: number, end_ms: maybe(number) })),
      }),
    ),
  }),
  // From the engine, about the classic builder: a step's container, and an image's own layers, newest first.
  line('step-container', { id: text, command: v.array(text) }),
  line('classic-image', {
    t: number,
    image: text,
    layers: v.array(v.object({ id: text, created_by: text, created_ms: number })),
  }),
  // What the compose call with the id `call` can build, from its configuration.
  line('compose-builds', {
    call: text,
    builds: v.array(v.object({ service: text, image: text, dockerfile: maybe(text), target: maybe(text) })),
  }),
  // From the relay: the `/build` request with the id `call` was sent, began a step, or found that step in the cache.
  line('build-progress', {
    call: text,
    t: number,
    context_bytes: maybe(number),
    dockerfile: maybe(text),
    step: maybe(number),
    name: maybe(text),
    cached: maybe(v.boolean()),
  }),
]);

export type JournalLine = v.InferOutput<typeof journalLineSchema>;
export type DefinedStep = v.InferOutput<typeof definedStep>;
export type LineOf<K extends JournalLine['k']> = Extract<JournalLine, { k: K }>;

const schemasByKind = new Map<unknown, (typeof journalLineSchema.options)[number]>(
  journalLineSchema.options.map((schema) => [schema.entries.k.literal, schema]),
);

/** The whole variant would try each kind in turn, which is most of the time that reading a journal takes. */
export function parseLine(json: string): JournalLine | undefined {
  const given = ignoreErrors(() => JSON.parse(json) as { k?: unknown } | null);
  const schema = schemasByKind.get(given?.k);
  const result = schema && v.safeParse(schema, given);
  return result?.success ? result.output : undefined;
}
