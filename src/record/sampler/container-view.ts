// What the kernel shows of one running container. It only reads files: it never touches the container.
import { existsSync, readdirSync } from 'node:fs';
import * as v from 'valibot';
import type { JournalLine, LineOf } from '../../journal/schema.js';
import { largest, mapDefined } from '../../model/collections.js';
import { ignoreErrors } from '../../model/errors.js';
import { Entrypoint } from './entrypoint.js';
import { findNumber, KernelFile, readOnce, readStatus } from './kernel-files.js';
import { Programs } from './programs.js';
import { ContainerNetwork, type Traffic } from './traffic.js';

const words = v.nullish(v.array(v.string()), []);

export const inspectSchema = v.object({
  Name: v.string(),
  State: v.object({ Pid: v.number() }),
  Config: v.object({
    Image: v.string(),
    Entrypoint: words,
    Cmd: words,
    Labels: v.nullish(v.record(v.string(), v.string()), {}),
  }),
  HostConfig: v.object({ NetworkMode: v.optional(v.string(), '') }),
  NetworkSettings: v.object({
    Ports: v.nullish(v.record(v.string(), v.nullish(v.array(v.object({ HostPort: v.string() })), [])), {}),
    Networks: v.nullish(v.record(v.string(), v.object({ IPAddress: v.optional(v.string(), '') })), {}),
  }),
  Mounts: v.nullish(
    v.array(
      v.object({
        Type: v.string(),
        Source: v.optional(v.string(), ''),
        Destination: v.optional(v.string(), ''),
        RW: v.boolean(),
      }),
    ),
    [],
  ),
});

export type Inspected = v.InferOutput<typeof inspectSchema>;
type Facts = Omit<LineOf<'container-facts'>, 'k' | 'id'>;

/** What a container did since the last sample. */
export interface ContainerSample {
  cpu: number;
  disk: number;
  programs: Record<string, number>;
  traffic: Traffic | undefined;
}

interface Watch {
  /** The container has just started. */
  isNew: boolean;
  write: (line: JournalLine) => void;
}

export const SERVICE_LABEL = 'com.docker.compose.service';
/** Systems that still have the first version of cgroups keep the second in a folder of its own. */
const CGROUPS = existsSync('/sys/fs/cgroup/unified') ? '/sys/fs/cgroup/unified' : '/sys/fs/cgroup';
/** A socket in /proc/PID/net/tcp that listens, on another address than a loopback one. */
const LISTENS = /^ *\d+: (?!(?:0{16}FFFF0000)?\w{6}7F:|0{24}01000000:)\w+:\w+ \w+:\w+ 0A /m;
/** The oldest of more processes than this are looked at. */
const MOST_PROCESSES = 200;

function parsePids(text: string): number[] {
  return text.split('\n').filter(Boolean).map(Number);
}

/** A script may have another name in the container than in the repository. */
function toHostPath(path: string, mounts: Inspected['Mounts']): string {
  const holding = mounts.filter(({ Type, Destination }) => Type === 'bind' && `${path}/`.startsWith(`${Destination}/`));
  const [mount] = largest(holding, 1, ({ Destination }) => Destination.length);
  return mount ? mount.Source + path.slice(mount.Destination.length) : path;
}

export class ContainerView {
  /** It has no network of its own, so the host's counters have its traffic. */
  readonly usesHostNetwork: boolean;
  /** The times of the samples at which it first listened, first had traffic after that, and was last silent. */
  private readonly times: Pick<Facts, 'listened' | 'first_used' | 'silent_until'> = {};
  /** A file of the network is never kept open, since that would keep the container's network alive. */
  private readonly files: Record<'usage' | 'processes' | 'diskWaits', KernelFile>;
  private readonly programs: Programs;
  private readonly network: ContainerNetwork | undefined;
  private readonly entrypoint: Entrypoint | undefined;
  private cpu = 0;
  private diskWait: number | undefined;
  private throttled: number | undefined;
  private sockets = '';
  private looksForPort: boolean;
  private mayBeSilent: boolean;

  private constructor(
    id: string,
    private readonly inspected: Inspected,
    private readonly cgroup: string,
    private readonly oldCgroup: string | undefined,
    { isNew, write }: Watch,
  ) {
    const { State, Config, HostConfig, Mounts } = inspected;
    this.files = {
      usage: new KernelFile(`${cgroup}/cpu.stat`),
      processes: new KernelFile(`${cgroup}/cgroup.procs`),
      diskWaits: new KernelFile(`${cgroup}/io.pressure`),
    };
    this.programs = new Programs(write, isNew, { id, pid: State.Pid, toHostPath: (path) => toHostPath(path, Mounts) });
    this.usesHostNetwork = HostConfig.NetworkMode === 'host';
    // The ports and the packets of a network that it shares may be another's.
    const hasOwnNetwork = !this.usesHostNetwork && !HostConfig.NetworkMode.startsWith('container:');
    this.network = hasOwnNetwork ? new ContainerNetwork(State.Pid) : undefined;
    this.looksForPort = isNew && hasOwnNetwork;
    this.entrypoint =
      isNew && Config.Entrypoint.length > 0 && Config.Cmd.length > 0 ? new Entrypoint(Config.Cmd) : undefined;
    // Only a compose service is ever called unused. One that can write to the host, or has a socket, may work unseen.
    const reachesHost = Mounts.some(({ Type, Source, RW }) => Type === 'bind' && (RW || Source.endsWith('.sock')));
    this.mayBeSilent = this.looksForPort && SERVICE_LABEL in Config.Labels && !reachesHost;
    if (isNew) return;
    this.cpu = this.readUsage() ?? 0;
    this.diskWait = this.readDiskWait();
    this.network?.look();
  }

  /** Undefined if the container is not on this kernel, or out of sight. */
  static open(id: string, inspected: Inspected, watch: Watch): ContainerView | undefined {
    const groups = readOnce(`/proc/${inspected.State.Pid}/cgroup`);
    // An init in the container may have moved to a cgroup below the container's own.
    const path = new RegExp(`^0::(.*${id}[^/\\n]*)`, 'm').exec(groups)?.[1];
    const old = /^\d+:cpu(?:,cpuacct)?:(.*)/m.exec(groups)?.[1];
    if (path === undefined || !existsSync(`${CGROUPS}${path}/cpu.stat`)) return undefined;
    return new ContainerView(id, inspected, CGROUPS + path, old && `/sys/fs/cgroup/cpu${old}`, watch);
  }

  /** One that used no CPU can have done nothing else either, so nothing more is read of it. */
  sample(since: number, t: number): ContainerSample | undefined {
    const usage = this.readUsage();
    const cpu = Math.max(0, (usage ?? 0) - this.cpu);
    this.cpu += cpu;
    if (cpu === 0 && usage !== undefined) {
      if (this.mayBeSilent) this.times.silent_until = t;
      return undefined;
    }
    const pids = this.listPids();
    const processes = mapDefined(pids, (pid) => {
      const status = readStatus(pid);
      return status && { pid, ...status };
    });
    const programs = this.programs.look(processes, since, t);
    this.entrypoint?.look(pids, t);
    // Its traffic comes first, because until it listens that is only clients being refused.
    const traffic = this.lookAtTraffic(t);
    const wasListening = !this.looksForPort;
    if (traffic && this.times.listened !== undefined) this.times.first_used ??= (since + t) / 2;
    if (this.looksForPort) this.lookForPort(t);
    const diskBefore = this.diskWait ?? 0;
    this.diskWait = this.readDiskWait() ?? this.diskWait;
    return { cpu, disk: (this.diskWait ?? 0) - diskBefore, programs, traffic: wasListening ? traffic : undefined };
  }

  /** `exitedAt` is when it ended, if it has. */
  close(exitedAt: number | undefined): Facts {
    for (const file of Object.values(this.files)) file.close();
    const { cpu, throttled, diskWait: disk_wait } = this;
    const packets = this.network?.total.packets;
    return { ...this.times, ...this.entrypoint?.describe(exitedAt), cpu, throttled, disk_wait, packets };
  }

  /** An init such as systemd moves all processes to cgroups below the container's own. */
  private listPids(): number[] {
    const own = parsePids(this.files.processes.read());
    if (own.includes(this.inspected.State.Pid)) return own.slice(0, MOST_PROCESSES);
    const below = ignoreErrors(() => readdirSync(this.cgroup, { recursive: true, encoding: 'utf8' })) ?? [];
    const lists = below.filter((path) => path.endsWith('/cgroup.procs')).map((path) => `${this.cgroup}/${path}`);
    return [...own, ...lists.map(readOnce).flatMap(parsePids)].slice(0, MOST_PROCESSES);
  }

  private readDiskWait(): number | undefined {
    return findNumber(this.files.diskWaits.read(), /^some.*total=(\d+)/m, 1e6);
  }

  private readUsage(): number | undefined {
    const text = this.files.usage.read();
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
  private lookForPort(time: number): void {
    const read = (...names: string[]) => names.map((name) => readOnce(`/proc/${this.inspected.State.Pid}/net/${name}`));
    const sockets = read('sockstat', 'sockstat6').map((text) => findNumber(text, /^TCP6?: inuse (\d+)/m) ?? 0);
    const tables = ['tcp', 'tcp6'].filter((_, index) => sockets[index] && String(sockets) !== this.sockets);
    this.sockets = String(sockets);
    if (!read(...tables).some((table) => LISTENS.test(table))) return;
    this.times.listened = time;
    this.looksForPort = false;
  }

  private lookAtTraffic(time: number): Traffic | undefined {
    const traffic = this.network?.look();
    if (traffic === false) return undefined;
    if (this.mayBeSilent) this.times.silent_until = this.network?.isSilent ? time : undefined;
    this.mayBeSilent &&= this.times.silent_until !== undefined;
    return traffic;
  }
}
