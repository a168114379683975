// The lines that come from the engine's events, and from the sampler.
import * as v from 'valibot';
import { PROGRAM_KINDS } from '../../model/profile.js';
import { health, line, maybe, number, pids, text, timed } from './fields.js';

export const ENGINE_LINES = [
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
] as const;
